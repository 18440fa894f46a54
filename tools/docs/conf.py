"""Sphinx's settings for the site of the manual. tools/doc_site.py writes the sources."""

project = "Denizen"
extensions = ["myst_parser"]
myst_heading_anchors = 4
highlight_language = "text"
toc_object_entries_show_parents = "hide"
maximum_signature_line_length = 80
add_module_names = False
templates_path = ["templates"]

html_theme = "furo"
html_title = "Denizen"
html_logo = html_favicon = "../../web/site/logo.svg"
html_static_path = ["style.css"]
html_css_files = ["style.css"]
html_copy_source = False
html_show_copyright = False
html_theme_options = {
    "light_css_variables": {"color-brand-primary": "#8a5200", "color-brand-content": "#8a5200"},
    "dark_css_variables": {"color-brand-primary": "#f4b552", "color-brand-content": "#f4b552"},
}
html_sidebars = {
    "**": [
        "sidebar/brand.html",
        "sidebar/search.html",
        "sidebar/scroll-start.html",
        "tools.html",
        "sidebar/navigation.html",
        "sidebar/scroll-end.html",
    ]
}
