module example.com/safeopen

go 1.27

require github.com/google/safeopen v0.0.0-20260327150837-43626d6f4685
