"""What makes the committed forms, fonts, translations, grades and weights."""
