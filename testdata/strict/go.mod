module example.com/strict

go 1.26.0
