module example.com/strict

go 1.27.0
