"""Windows 3.1 Help, and About. The pages are the HTML files in resources/help."""
