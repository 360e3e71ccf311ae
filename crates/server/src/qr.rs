//! QR codes, for the page and the terminal to draw.

use qrcode::{Color, QrCode};

const MOST_BYTES: usize = 512;

/// The rows of a text's QR code, `true` for dark, with no quiet zone. `None` past 512 bytes.
pub fn qr_code(text: &str) -> Option<Vec<Vec<bool>>> {
    let code = QrCode::new(Some(text).filter(|text| text.len() <= MOST_BYTES)?).ok()?;
    let row = |row: &[Color]| row.iter().map(|&colour| colour == Color::Dark).collect();
    Some(code.to_colors().chunks(code.width()).map(row).collect())
}
