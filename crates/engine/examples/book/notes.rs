//! What has been worked out so far, as lines of a question, a tab, some numbers and a full stop.

use std::collections::HashMap;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Write};

use parking_lot::Mutex;

pub(crate) struct Notes {
    file: File,
    answers: Mutex<HashMap<String, Vec<i64>>>,
}

impl Notes {
    pub(crate) fn open(path: String) -> io::Result<Self> {
        let mut file = OpenOptions::new().create(true).append(true).open(&path)?;
        // Parts a line that was cut short from the next.
        writeln!(file)?;
        let read = |line: &str| {
            let (question, numbers) = line.strip_suffix('.')?.split_once('\t')?;
            let numbers: Option<_> = numbers.split(' ').map(|word| word.parse().ok()).collect();
            Some((question.to_owned(), numbers?))
        };
        let answers = Mutex::new(fs::read_to_string(&path)?.lines().filter_map(read).collect());
        Ok(Self { file, answers })
    }

    pub(crate) fn recall_or(&self, question: String, work: impl FnOnce() -> Vec<i64>) -> Vec<i64> {
        if let Some(known) = self.answers.lock().get(&question) {
            return known.clone();
        }
        let numbers = work();
        let words: Vec<_> = numbers.iter().map(i64::to_string).collect();
        let line = format!("{question}\t{}.\n", words.join(" "));
        (&self.file).write_all(line.as_bytes()).expect("the notes can be written");
        self.answers.lock().insert(question, numbers.clone());
        numbers
    }
}
