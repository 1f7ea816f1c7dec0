//! Parses a document into a tree in which each value knows its line.
//!
//! It is built from the events of yaml-rust2. serde_yaml gives no lines, sets no limits, and turns
//! a name such as `1e3` into a number.

use std::str::Chars;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::{ScanError, Scanner, TScalarStyle, Token, TokenType};

use crate::text::{LineError, MAX_BYTES, line_at, quoted};

/// How deeply lists and mappings may nest.
const MAX_DEPTH: usize = 32;
/// The most values in a document, once its aliases are expanded.
const MAX_VALUES: usize = 100_000;
/// The most bytes of text in its values, once its aliases are expanded.
const MAX_EXPANDED: usize = 4 * MAX_BYTES;

/// The scanner reads ahead, so it can meet its own limit on brackets before ours. It then says this.
const SCANNER_TOO_DEEP: &str = "recursion limit exceeded";

/// YAML allows a tab alone after a colon, but the parser wants a space too. So it is given the
/// second of these in place of the first, which is put back wherever it stands inside a text.
const COLON_AND_TAB: [&str; 2] = [":\t", ":\t \t "];

/// One value of a document. An alias shares the node of its anchor.
#[derive(Debug, Default)]
pub(super) struct YamlNode {
    pub kind: YamlKind,
    pub line: usize,
    /// For a `|` block, the line of its first row.
    pub first_row: Option<usize>,
    /// The value as the file spells it, unless it is a list or a mapping.
    pub text: String,
    /// The keys of a mapping.
    pub keys: Vec<Arc<YamlNode>>,
    /// The items of a list, or the value of each key of a mapping.
    pub children: Vec<Arc<YamlNode>>,
    size: Size,
}

/// The kinds of value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum YamlKind {
    /// Nothing at all, `~` or `null`.
    #[default]
    Empty,
    /// A word, a number or any other text.
    Text,
    /// A list.
    List,
    /// A mapping.
    Mapping,
}

/// How large a value is, with all that it contains.
#[derive(Clone, Copy, Debug, Default)]
struct Size {
    values: usize,
    bytes: usize,
    height: usize,
}

/// Parses the document `text`, which comes after so many lines of its file.
pub(super) fn parse(text: &str, lines_before: usize) -> Result<Arc<YamlNode>, LineError> {
    // The parser would take a NUL for the end of the text, and drop the rest in silence.
    if let Some(byte) = text.find('\0') {
        let cause = "there is a NUL character; save the file as UTF-8 text";
        return Err(LineError::new(lines_before + line_at(text, byte), cause));
    }
    let spaced = &text.replace(COLON_AND_TAB[0], COLON_AND_TAB[1]);
    let mut builder = TreeBuilder {
        text: spaced,
        has_added_spaces: spaced != text,
        parser: Parser::new_from_str(spaced),
        lines_before,
        last_line: lines_before + 1,
        anchors: FxHashMap::default(),
        total: Size::default(),
    };
    let mut whole = Arc::new(YamlNode { line: lines_before + 1, ..YamlNode::default() });
    loop {
        match builder.next_event()? {
            (Event::StreamEnd, _) => return Ok(whole),
            (Event::StreamStart | Event::DocumentStart | Event::DocumentEnd, _) => {}
            first => whole = builder.value(first, 0)?,
        }
    }
}

struct TreeBuilder<'a> {
    text: &'a str,
    has_added_spaces: bool,
    parser: Parser<Chars<'a>>,
    lines_before: usize,
    /// The line on which the latest value began.
    last_line: usize,
    anchors: FxHashMap<usize, Arc<YamlNode>>,
    /// The size of all the values so far.
    total: Size,
}

impl TreeBuilder<'_> {
    /// The next event, and its line in the file.
    fn next_event(&mut self) -> Result<(Event, usize), LineError> {
        match self.parser.next_token() {
            Ok((event, mark)) => Ok((event, self.lines_before + mark.line())),
            Err(error) => Err(syntax_fault(self.text, self.lines_before, &error)),
        }
    }

    /// Builds the value that begins with `event`, inside `depth` others.
    fn value(
        &mut self,
        (event, line): (Event, usize),
        depth: usize,
    ) -> Result<Arc<YamlNode>, LineError> {
        let (mut node, before) = (YamlNode { line, ..YamlNode::default() }, self.total);
        let anchor = match event {
            Event::Scalar(text, style, anchor, tag) => {
                self.grow(Size { values: 1, bytes: text.len(), height: 0 }, depth, line)?;
                let is_bare = style == TScalarStyle::Plain && tag.is_none();
                if !(is_bare && ["", "~", "null", "Null", "NULL"].contains(&text.as_str())) {
                    node.kind = YamlKind::Text;
                }
                if style == TScalarStyle::Literal {
                    // The parser puts a block on the line of its first character.
                    let blank_rows = text.len() - text.trim_start_matches('\n').len();
                    node.first_row = line.checked_sub(blank_rows);
                } else if is_bare && text.is_empty() {
                    node.line = self.last_line;
                }
                node.text = match self.has_added_spaces {
                    true => text.replace(COLON_AND_TAB[1], COLON_AND_TAB[0]),
                    false => text,
                };
                self.last_line = node.line;
                anchor
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                self.grow(Size { values: 1, bytes: 0, height: 1 }, depth, line)?;
                let is_list = matches!(event, Event::SequenceStart(..));
                node.kind = if is_list { YamlKind::List } else { YamlKind::Mapping };
                self.last_line = line;
                self.add_children(&mut node, depth + 1)?;
                let heights = node.children.iter().map(|child| child.size.height);
                node.size.height = 1 + heights.max().unwrap_or(0);
                anchor
            }
            Event::Alias(anchor) => {
                let node = self.anchors.get(&anchor).cloned();
                let node = node.ok_or_else(|| LineError::new(line, "an alias contains itself"))?;
                return self.grow(node.size, depth, line).map(|()| node);
            }
            _ => return Err(LineError::new(line, "a value is missing")),
        };
        node.size.values = self.total.values - before.values;
        node.size.bytes = self.total.bytes - before.bytes;
        let node = Arc::new(node);
        self.anchors.insert(anchor, node.clone());
        Ok(node)
    }

    /// Reads to the end of the list or the mapping `node`.
    fn add_children(&mut self, node: &mut YamlNode, depth: usize) -> Result<(), LineError> {
        let mut known_keys = FxHashSet::default();
        loop {
            let child = match self.next_event()? {
                (Event::SequenceEnd | Event::MappingEnd, _) => return Ok(()),
                first => self.value(first, depth)?,
            };
            if node.kind == YamlKind::List || node.children.len() < node.keys.len() {
                node.children.push(child);
            } else if child.size.height > 0 {
                let cause = "a key must be text, not a list or a mapping";
                return Err(LineError::new(child.line, cause));
            } else if known_keys.insert(child.text.clone()) {
                node.keys.push(child);
            } else {
                let cause = format!("{} is given twice", quoted(&child.text));
                return Err(LineError::new(child.line, cause));
            }
        }
    }

    /// Counts a value of this size, and fails once a limit is passed.
    fn grow(&mut self, by: Size, depth: usize, line: usize) -> Result<(), LineError> {
        self.total.values += by.values;
        self.total.bytes += by.bytes;
        let cause = if depth + by.height > MAX_DEPTH {
            too_deep()
        } else if self.total.values > MAX_VALUES {
            format!(
                "with any aliases expanded, there are more values than the limit of {MAX_VALUES}"
            )
        } else if self.total.bytes > MAX_EXPANDED {
            format!("aliases expand to more than the limit of {} MiB", MAX_EXPANDED >> 20)
        } else {
            return Ok(());
        };
        Err(LineError::new(line, cause))
    }
}

fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {MAX_DEPTH}")
}

/// Words the parser's error, and adds a cure if the line shows one of the usual slips.
fn syntax_fault(text: &str, lines_before: usize, error: &ScanError) -> LineError {
    let line = error.marker().line().min(text.lines().count()).max(1);
    let source = text.lines().nth(line - 1).unwrap_or_default();
    let indent = &source[..source.len() - source.trim_start().len()];
    let is_picture = |row: &str| !row.is_empty() && row.chars().all(|it| "xXoO?. ".contains(it));
    let cure = if error.info() == SCANNER_TOO_DEEP {
        return LineError::new(lines_before + line, too_deep());
    } else if let Some(before) = text.lines().take(line).position(|it| it.contains(":\u{a0}")) {
        let cause = "a no-break space follows the colon; type a plain space there";
        return LineError::new(lines_before + before + 1, cause);
    } else if source.starts_with("```") {
        "; remove the ``` lines round it"
    } else if indent.contains(|character| character != ' ') {
        "; indent with plain spaces, not tabs"
    } else if is_picture(source.trim()) {
        "; a picture follows | and its rows are indented alike, with . where there is no hole"
    } else if source.chars().nth(error.marker().col()) == Some(':') {
        "; check the indentation, and put quotes round text that has a colon"
    } else if let Some(opened) = unclosed_bracket(text, line) {
        return LineError::new(lines_before + opened, "a bracket on this line is never closed");
    } else {
        ""
    };
    LineError::new(lines_before + line, format!("this is not valid YAML: {}{cure}", error.info()))
}

/// The line, counted from 1, of the last bracket that is opened before `line` and never closed.
/// Brackets inside a text or a comment do not count.
fn unclosed_bracket(text: &str, line: usize) -> Option<usize> {
    let mut open = Vec::new();
    for Token(mark, kind) in Scanner::new(text.chars()) {
        match kind {
            TokenType::FlowSequenceStart | TokenType::FlowMappingStart => open.push(mark.line()),
            TokenType::FlowSequenceEnd | TokenType::FlowMappingEnd => _ = open.pop(),
            _ => {}
        }
    }
    // The scanner may have stopped at `line`, short of the closing bracket.
    let count =
        |brackets| text.lines().skip(line - 1).flat_map(move |it| it.matches(brackets)).count();
    let is_closed_later = count([']', '}']) > count(['[', '{']);
    open.pop().filter(|&opened| opened < line && !is_closed_later)
}
