//! A class list as a spreadsheet saves it: a bot a row.

use std::path::Path;

use csv::{ReaderBuilder, StringRecord, Trim};
use mankala_arena::Player;
use mankala_rules::MAX_RECORD_BYTES;
use mankala_text::{Catalogue, printable, say};

use super::values::Entrant;
use crate::failure::{Failure, Result};
use crate::files::records;

const LONGEST_NAME: usize = 80;
/// The headings of the name, the command and the folder, in either language.
const HEADINGS: [&[&str]; 3] = [
    &["name", "nazwa", "imię", "imię i nazwisko"],
    &["command", "polecenie", "komenda"],
    &["folder", "katalog"],
];

/// Each with its number, as a spreadsheet has it.
type Rows = Vec<(usize, StringRecord)>;

/// Every bad row is named before this fails.
pub(crate) fn read(path: &Path, text: &Catalogue) -> Result<Vec<Entrant>> {
    let refusal = |key: &'static str| Failure::input(move |text| say!(text, key)).at(path);
    let bytes = records::read(path).map_err(|error| Failure::from(error).at(path))?;
    let (file, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if bytes.len() > MAX_RECORD_BYTES {
        return Err(refusal("roster-too-large"));
    } else if is_malformed {
        return Err(refusal("roster-not-utf8"));
    }
    let file = file.replace("\r\n", "\n").replace('\r', "\n");
    let table = [b',', b';', b'\t'].into_iter().find_map(|separator| {
        let mut rows = rows_of(&file, separator);
        let top =
            rows.iter().position(|(_, row)| columns(row)[..2].iter().all(|it| !it.is_empty()))?;
        Some((rows.split_off(top + 1), rows.pop()?.1))
    });
    let (rows, header) = table.ok_or_else(|| refusal("roster-no-header"))?;
    if columns(&header).iter().any(|found| found.len() > 1) {
        return Err(refusal("roster-two-columns"));
    }

    let (home, mut entrants, mut verdict) = (path.parent().unwrap_or(path), Vec::new(), Ok(()));
    for (number, row) in rows {
        match entrant(&row, &header, home, &entrants) {
            Ok(entrant) => entrants.push(entrant),
            Err(failure) => {
                failure.within(move |text| say!(text, "roster-row", number)).at(path).report(text);
                verdict = Err(Failure::REPORTED);
            }
        }
    }
    verdict?;
    if entrants.is_empty() { Err(refusal("roster-empty")) } else { Ok(entrants) }
}

/// Those that hold anything.
fn rows_of(file: &str, separator: u8) -> Rows {
    let mut options = ReaderBuilder::new();
    options.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let (mut number, mut rows) = (0, Rows::new());
    for row in options.from_reader(file.as_bytes()).into_records().flatten() {
        // The reader passes over empty lines, which are rows to a spreadsheet.
        let rest = &file[row.position().map_or(0, |position| position.byte() as usize)..];
        number += 1 + rest.bytes().take_while(|&byte| byte == b'\n').count();
        if row.iter().any(|cell| !cell.is_empty()) {
            rows.push((number, row));
        }
    }
    rows
}

/// Where each of the three headings stands.
fn columns(header: &StringRecord) -> [Vec<usize>; 3] {
    HEADINGS.map(|names| {
        (0..header.len())
            .filter(|&column| names.contains(&&*header[column].to_lowercase()))
            .collect()
    })
}

fn entrant(
    row: &StringRecord,
    header: &StringRecord,
    home: &Path,
    earlier: &[Entrant],
) -> Result<Entrant> {
    let [name, command, folder] = columns(header)
        .map(|found| found.first().and_then(|&column| row.get(column)).unwrap_or_default());
    let name = printable(&name.split_whitespace().collect::<Vec<_>>().join(" "));
    let player = Player::from_name(command).unwrap_or_else(|| Player::Command(command.into()));
    let place = Path::new(".").join(home).join(folder);
    let faults = [
        ("roster-long-row", row.iter().skip(header.len()).any(|cell| !cell.is_empty())),
        ("roster-no-name", name.is_empty()),
        ("roster-long-name", name.chars().count() > LONGEST_NAME),
        ("roster-same-name", earlier.iter().any(|other| other.name == name)),
        ("roster-no-command", command.is_empty()),
        ("roster-open-quote", !player.is_well_formed() || command.contains('\n')),
        ("roster-no-folder", !place.is_dir()),
    ];
    let Some((key, _)) = faults.into_iter().find(|&(_, is_so)| is_so) else {
        return Ok(Entrant { name, player, folder: Some(place) });
    };
    let (name, folder) = (name.chars().take(LONGEST_NAME).collect::<String>(), printable(folder));
    Err(Failure::input(move |text| {
        say!(text, key, name = &name, folder = &folder, most = LONGEST_NAME)
    }))
}
