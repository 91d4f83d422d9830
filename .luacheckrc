std = "lua54"
read_globals = { "dama" }
max_line_length = 100
