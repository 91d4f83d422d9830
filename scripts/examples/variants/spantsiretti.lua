dama.variant("spantsiretti", {
    base = "russian",
    width = 10,
    rows = 3,
    capture_mark = ":",
    title = "Spantsiretti",
})
