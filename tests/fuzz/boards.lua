-- Boards that no shipped variant has: small ones keep weights and tables small.
dama.variant("tiny", { base = "english", width = 4, height = 4, rows = 1 })
dama.variant("small", { base = "international", width = 6, height = 6, rows = 2 })
dama.variant("lopsided", { base = "turkish", width = 3, height = 4, rows = 1, holes = "a2" })
-- It has a file k, which is also the letter for a king, and more than 64 cells.
dama.variant("wide", { base = "turkish", width = 11, height = 7, rows = 1, capture_mark = "-" })
