use std::fmt::Display;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};

const LONGEST_LINE: usize = 4096;

/// Lines of text to and from the player.
pub struct Dialogue<'a> {
    input: BufReader<&'a mut dyn Read>,
    output: BufWriter<&'a mut dyn Write>,
    prompt_end: PromptEnd,
    inside_long_line: bool,
}

/// What ends the line of a prompt once it is answered.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum PromptEnd {
    /// The terminal's echo of the player's Enter, if there is one.
    Echo,
    /// A newline of our own, as piped input has no echo.
    Newline,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Reply {
    /// Without the spaces around it.
    Line(String),
    TooLong,
    EndOfInput,
}

impl<'a> Dialogue<'a> {
    pub fn new(input: &'a mut dyn Read, output: &'a mut dyn Write, prompt_end: PromptEnd) -> Self {
        Self {
            input: BufReader::new(input),
            output: BufWriter::new(output),
            prompt_end,
            inside_long_line: false,
        }
    }

    pub fn say(&mut self, line: impl Display) -> io::Result<()> {
        writeln!(self.output, "{line}")
    }

    pub fn ask(&mut self, prompt: impl Display) -> io::Result<Reply> {
        write!(self.output, "{prompt}")?;
        // Flushing each line is slow, so skip it when the answer is already in the input buffer.
        if self.inside_long_line || !self.input.buffer().contains(&b'\n') {
            self.output.flush()?;
        }
        let reply = self.read()?;
        if self.prompt_end == PromptEnd::Newline || reply == Reply::EndOfInput {
            self.say("")?;
        }
        Ok(reply)
    }

    pub fn close(mut self) -> io::Result<()> {
        self.output.flush()
    }

    fn read(&mut self) -> io::Result<Reply> {
        // Skip the rest of an overlong line that the last call refused.
        if std::mem::take(&mut self.inside_long_line) {
            self.input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let with_its_end = (LONGEST_LINE + "\r\n".len()) as u64;
        if self.input.by_ref().take(with_its_end).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(Reply::EndOfInput);
        }
        let line = bytes.strip_suffix(b"\r\n").or(bytes.strip_suffix(b"\n")).unwrap_or(&bytes);
        if line.len() > LONGEST_LINE {
            self.inside_long_line = line.len() == bytes.len();
            return Ok(Reply::TooLong);
        }
        Ok(Reply::Line(
            String::from_utf8_lossy(line).trim_start_matches('\u{feff}').trim().to_owned(),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replies<const COUNT: usize>(mut input: impl Read) -> [Reply; COUNT] {
        let mut output = io::sink();
        let mut dialogue = Dialogue::new(&mut input, &mut output, PromptEnd::Echo);
        std::array::from_fn(|_| dialogue.ask(">").unwrap())
    }

    fn line(text: &str) -> Reply {
        Reply::Line(text.to_owned())
    }

    #[test]
    fn a_line_reads_the_same_however_it_was_saved() {
        let input = "\u{feff}1\n \t2 \r\n\n3";
        assert_eq!(
            replies(input.as_bytes()),
            [line("1"), line("2"), line(""), line("3"), Reply::EndOfInput]
        );
    }

    #[test]
    fn a_line_over_the_limit_is_refused_once_and_the_next_is_read() {
        for end in ["\n", "\r\n"] {
            let first_of = |length: usize| {
                let input = format!("{}1{end}next", " ".repeat(length - 1));
                let [first, second] = replies(input.as_bytes());
                assert_eq!(second, line("next"));
                first
            };
            assert_eq!(first_of(4096), line("1"));
            assert_eq!([4097, 4098, 50_000].map(first_of), [const { Reply::TooLong }; 3]);
        }
    }

    #[test]
    fn a_line_without_end_is_refused_too() {
        assert_eq!(replies(io::repeat(b'1')), [Reply::TooLong]);
    }
}
