module example.com/cases

go 1.27.0

require example.com/toolbox v1.0.0

replace example.com/toolbox => ./policy/_deps/toolbox
