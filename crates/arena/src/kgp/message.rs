//! One line of the protocol: `[ID][@REFERENCE] NAME ARGUMENT…`.

use std::fmt;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Message {
    pub(crate) id: Option<u64>,
    pub(crate) reference: Option<u64>,
    /// In lower case.
    pub(crate) name: String,
    /// Without quotes or escapes: a real client may quote what the specification leaves bare.
    pub(crate) arguments: Vec<String>,
}

impl Message {
    pub(crate) fn new(reference: Option<u64>, name: &str, arguments: &[&str]) -> Self {
        let arguments = arguments.iter().map(|&argument| argument.to_owned()).collect();
        Self { id: None, reference, name: name.to_owned(), arguments }
    }

    pub(crate) fn parse(line: &str) -> Option<Self> {
        let line = line.trim_start();
        let (head, rest) = line.split_at(line.find(|c: char| !c.is_ascii_digit() && c != '@')?);
        let (id, reference) = head.split_once('@').unwrap_or((head, ""));
        let number = |digits: &str| {
            if digits.is_empty() { Some(None) } else { digits.parse().ok().map(Some) }
        };
        let mut words = split(rest)?.into_iter();
        let name = words.next()?.to_ascii_lowercase();
        let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
            && name.chars().all(|c| c.is_ascii_alphanumeric());
        is_name.then_some(Self {
            id: number(id)?,
            reference: number(reference)?,
            name,
            arguments: words.collect(),
        })
    }

    /// The first argument, or nothing.
    pub(crate) fn argument(&self) -> &str {
        self.arguments.first().map_or("", String::as_str)
    }
}

/// `None` if a string or a board is never closed.
fn split(text: &str) -> Option<Vec<String>> {
    let mut chars = text.chars().peekable();
    let mut words = Vec::new();
    while let Some(first) = chars.find(|c| !c.is_whitespace()) {
        let mut word = String::new();
        match first {
            '"' => loop {
                match chars.next()? {
                    '"' => break,
                    '\\' => word.push(chars.next()?),
                    c => word.push(c),
                }
            },
            '<' => {
                word.push(first);
                while !word.ends_with('>') {
                    word.push(chars.find(|c| !c.is_whitespace())?);
                }
            }
            _ => word.extend(
                [first]
                    .into_iter()
                    .chain(std::iter::from_fn(|| chars.next_if(|c| !c.is_whitespace()))),
            ),
        }
        words.push(word);
    }
    Some(words)
}

/// The whole line, with its end. Control characters become spaces, so no text can start another.
impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = self.id.map(|id| id.to_string()).unwrap_or_default();
        let reference = self.reference.map(|id| format!("@{id}")).unwrap_or_default();
        let gap = if id.is_empty() && reference.is_empty() { "" } else { " " };
        write!(f, "{id}{reference}{gap}{}", self.name)?;
        for argument in &self.arguments {
            let is_word = argument.chars().all(|c| c.is_ascii_alphanumeric() || "-:".contains(c));
            let board = argument.strip_prefix('<').and_then(|rest| rest.strip_suffix('>'));
            let is_board =
                board.is_some_and(|counts| counts.chars().all(|c| c.is_ascii_digit() || c == ','));
            // The value of an option is a string even where it looks like a number.
            let is_value = self.name == "set" && !std::ptr::eq(argument, &self.arguments[0]);
            if (is_word || is_board) && !argument.is_empty() && !is_value {
                write!(f, " {argument}")?;
            } else {
                let escaped = argument.replace('\\', "\\\\").replace('"', "\\\"");
                write!(f, " \"{}\"", escaped.replace(char::is_control, " "))?;
            }
        }
        write!(f, "\r\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_read_as_real_peers_write_them() {
        let cases = [
            ("kgp 1 0 1", "kgp 1 0 1"),
            ("mode \"freeplay\"", "mode freeplay"),
            ("  6@4  STOP \r", "6@4 stop"),
            ("4 state <1, 0,0, 3,3>", "4 state <1,0,0,3,3>"),
            ("@8 move 3", "@8 move 3"),
            (r#"set info:name "a \"b\" \\""#, r#"set info:name "a \"b\" \\""#),
            ("set auth:token 123", "set auth:token \"123\""),
        ];
        for (line, clean) in cases {
            assert_eq!(Message::parse(line).unwrap().to_string(), format!("{clean}\r\n"));
        }
        for bad in
            ["", "4", "4@@ move", "99999999999999999999 ping", "error \"open", "state <1,2", "<1>"]
        {
            assert_eq!(Message::parse(bad), None, "{bad}");
        }
    }

    #[test]
    fn text_cannot_start_a_command_of_its_own() {
        let line = Message::new(None, "set", &["info:name", "x\"\r\ngoodbye"]).to_string();
        assert_eq!(line, "set info:name \"x\\\"  goodbye\"\r\n");
    }
}
