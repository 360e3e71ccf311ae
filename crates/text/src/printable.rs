//! Users' text, made safe to show.

/// The text with a `�` for each character that could steer a terminal, break the line or reorder
/// the words around it.
pub fn printable(text: &str) -> String {
    let steers = |c: char| {
        c.is_control()
            || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
            || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(steers, "\u{fffd}")
}

/// Text that stays text between the tags of HTML or SVG.
pub fn as_markup(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;")
}

/// Text that stays text in a cell of a CSV file. A spreadsheet runs one that starts like a formula, even
/// in quotes, and one that splits the line at another separator finds more starts of cells.
pub fn as_cell(text: &str) -> String {
    let guard = |piece: &str| {
        let is_formula = piece.trim_start_matches([' ', '"']).starts_with(['=', '+', '-', '@']);
        format!("{}{piece}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([',', ';']).map(guard).collect()
}
