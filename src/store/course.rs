//! The answers given in the course, a line each. The progress is derived from them.

use std::fs::{File, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::lines::{self, Appender, Skipped, Unreadable};
use crate::journal::{CourseProgress, LessonAnswer, Skill};

/// The format version that brought this file.
const VERSION: u64 = 3;
/// Only so much of the file is looked through for damage, which is some 100,000 answers.
const MOST_BYTES: u64 = 8 << 20;

#[derive(Serialize, Deserialize)]
struct Json {
    version: u64,
    skill: Skill,
    right: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
}

pub fn append(path: &Path, answer: &LessonAnswer) -> io::Result<()> {
    let json = Json {
        version: VERSION,
        skill: answer.skill,
        right: answer.is_right,
        position: answer.own_position.clone(),
    };
    Appender::open(path)?.add(&(serde_json::to_string(&json)? + "\n"))
}

pub fn read(path: &Path) -> io::Result<(CourseProgress, Skipped)> {
    let mut progress = CourseProgress::default();
    let mut skipped = Skipped::default();
    lines::read(path, "", |number, text| {
        match text.and_then(parse) {
            Ok(answer) => progress.add(&answer),
            Err(cause) => skipped.add(cause, number),
        }
        ControlFlow::Continue(())
    })?;
    Ok((progress, skipped))
}

/// Moves the damaged lines to a file beside this one, and gives its path if there were any.
///
/// They are blanked where they stand. So no sound line is ever rewritten, and neither a kill nor
/// another window that adds an answer can lose one.
pub fn set_damage_aside(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut file = match File::options().read(true).write(true).open(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            return Ok(None);
        }
        file => file?,
    };
    // If another window is writing, its line is not damaged but unfinished.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    if (&file).take(MOST_BYTES).read_to_end(&mut bytes)? as u64 == MOST_BYTES {
        return Ok(None);
    }
    let mut aside = None;
    let mut start = 0;
    for line in bytes.split(|&byte| byte == b'\n') {
        let text = String::from_utf8_lossy(line);
        if lines::objects_of(&text).any(|object| parse(object) == Err(Unreadable::Damaged)) {
            Appender::open(aside.insert(path.with_extension("damaged")))?
                .add(&format!("{text}\n"))?;
            file.seek(SeekFrom::Start(start))?;
            file.write_all(&vec![b' '; line.len()])?;
        }
        start += line.len() as u64 + 1;
    }
    Ok(aside)
}

fn parse(text: &str) -> Result<LessonAnswer, Unreadable> {
    match serde_json::from_str(text) {
        Ok(Json { version: VERSION, skill, right, position }) => {
            Ok(LessonAnswer { skill, is_right: right, own_position: position })
        }
        _ => Err(Unreadable::of(text, VERSION)),
    }
}
