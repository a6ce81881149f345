//! The client's one HTML page, made out to this site.

use html_escape::encode_double_quoted_attribute as escape;

use crate::settings::Hosting;

/// `template` is the built `index.html`, which works as it is for a server with no settings.
pub fn render(template: &str, hosting: &Hosting, more_head: &str) -> String {
    let name = escape(hosting.name.as_str());
    let Hosting { base_path, language, .. } = hosting;
    let parts = [
        ("<html lang=\"en\">", format!("<html lang=\"{}\">", language.code())),
        ("<base href=\"/\">", format!("<base href=\"{base_path}/\">")),
        ("<title>Tengen</title>", format!("<title>{name}</title>")),
        (
            "<meta name=\"application-name\" content=\"Tengen\">",
            format!("<meta name=\"application-name\" content=\"{name}\">"),
        ),
        ("</head>", format!("{more_head}</head>")),
    ];
    parts.iter().fold(template.to_owned(), |page, (plain, own)| page.replacen(plain, own, 1))
}
