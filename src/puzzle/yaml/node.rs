//! A YAML document as a tree that remembers lines, and keeps `007` and `no` as they were written.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use yaml_rust2::parser::{Event, Parser};
use yaml_rust2::scanner::{ScanError, TScalarStyle};

use crate::puzzle::text::{Fault, MAX_BYTES, check_size, line_at, nearest, quoted};

/// How deeply lists and mappings may nest.
const MAX_DEPTH: usize = 32;

/// The most values in a document, once its aliases are expanded.
const MAX_VALUES: usize = 100_000;

/// The most bytes of text in its values, once its aliases are expanded.
const MAX_EXPANDED: usize = 4 * MAX_BYTES;

/// A value and the line, from 1, on which it starts.
#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    value: Rc<Value>,
}

#[derive(Debug)]
enum Value {
    Text(String, TScalarStyle),
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

impl Node {
    /// The one document in `text`, which is null if there is none.
    pub fn parse(text: &str) -> Result<Self, Fault> {
        check_size(text.len()).map_err(|error| Fault::new(1, error))?;
        // The parser would take a NUL for the end of the text, and drop the rest in silence.
        if let Some(byte) = text.find('\0') {
            let cause = "there is a NUL character; save the file as UTF-8 text";
            return Err(Fault::new(line_at(text, byte), cause));
        }
        // YAML allows a tab after a colon, but this parser does not.
        let text = &text.trim_start_matches('\u{feff}').replace(":\t", ": ");
        let parser = Parser::new_from_str(text);
        Builder { text, parser, anchors: FxHashMap::default(), size: Size::default() }.document()
    }

    pub fn fault(&self, cause: impl ToString) -> Fault {
        Fault::new(self.line, cause)
    }

    /// The line of the file that holds line `index`, from 0, of this text.
    pub fn line_of(&self, index: usize) -> usize {
        match &*self.value {
            Value::Text(text, TScalarStyle::Literal) => {
                // A block's own line is that of its first character.
                let blanks = text.len() - text.trim_start_matches('\n').len();
                (self.line + index).saturating_sub(blanks)
            }
            _ => self.line,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&*self.value, Value::Text(text, TScalarStyle::Plain)
            if matches!(text.as_str(), "" | "~" | "null" | "Null" | "NULL"))
    }

    pub fn as_text(&self) -> Option<&str> {
        match &*self.value {
            Value::Text(text, _) => Some(text),
            _ => None,
        }
    }

    pub fn as_list(&self) -> Option<&[Self]> {
        match &*self.value {
            Value::List(items) => Some(items),
            _ => None,
        }
    }

    pub fn as_map(&self) -> Option<&[(Self, Self)]> {
        match &*self.value {
            Value::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The fault of a value that is not what `what` should be.
    pub fn unlike(&self, what: &str, expected: &str) -> Fault {
        let found = match &*self.value {
            Value::Text(text, _) => quoted(text),
            Value::List(_) => "a list".into(),
            Value::Map(_) => "a mapping".into(),
        };
        self.fault(format!("{what} must be {expected}, not {found}"))
    }

    pub fn text(&self, what: &str) -> Result<&str, Fault> {
        self.as_text().ok_or_else(|| self.unlike(what, "text (put it in quotes)"))
    }

    pub fn list(&self, what: &str) -> Result<&[Self], Fault> {
        self.as_list().ok_or_else(|| self.unlike(what, "a list"))
    }

    pub fn count(&self, what: &str) -> Result<usize, Fault> {
        let digits = self.as_text().map(|text| text.trim().trim_end_matches(".0"));
        digits.and_then(|text| text.parse().ok()).ok_or_else(|| self.unlike(what, "a whole number"))
    }

    pub fn flag(&self, what: &str) -> Result<bool, Fault> {
        match self.as_text().map(|text| text.trim().to_ascii_lowercase()).as_deref() {
            Some("true" | "yes" | "on") => Ok(true),
            Some("false" | "no" | "off") => Ok(false),
            _ => Err(self.unlike(what, "true or false")),
        }
    }

    /// The value of `key`, if this is a mapping that gives it one.
    pub fn get(&self, key: &str) -> Option<&Self> {
        let entry = self.as_map()?.iter().find(|(name, _)| name.as_text() == Some(key));
        entry.map(|(_, value)| value).filter(|value| !value.is_null())
    }

    /// This mapping, once every key is known to be one of `known`.
    pub fn fields<'a>(&'a self, what: &'a str, known: &[&str]) -> Result<Fields<'a>, Fault> {
        let keys = || known.join(", ");
        let unlike = || self.unlike(what, &format!("a mapping (its keys are {})", keys()));
        for (key, _) in self.as_map().ok_or_else(unlike)? {
            let name = key.text("a key")?;
            if !known.contains(&name) {
                let advice = match nearest(name, known.iter().copied()) {
                    _ if name.contains(':') => "put a plain space after the colon".into(),
                    Some(nearest) => format!("did you mean \"{nearest}\"?"),
                    None => format!("its keys are {}", keys()),
                };
                return Err(key.fault(format!("unknown key {} in {what}; {advice}", quoted(name))));
            }
        }
        Ok(Fields { node: self, what })
    }
}

/// A mapping whose keys have been checked.
#[derive(Clone, Copy)]
pub struct Fields<'a> {
    node: &'a Node,
    what: &'a str,
}

impl<'a> Fields<'a> {
    pub fn get(self, key: &str) -> Option<&'a Node> {
        self.node.get(key)
    }

    pub fn require(self, key: &str) -> Result<&'a Node, Fault> {
        self.get(key).ok_or_else(|| self.node.fault(format!("{} has no \"{key}\"", self.what)))
    }

    /// The text of `key`, which is empty if the key is absent.
    pub fn text(self, key: &str) -> Result<String, Fault> {
        self.get(key).map_or(Ok(""), |node| node.text(key)).map(str::to_owned)
    }

    /// The only one of `keys` that is given.
    pub fn one_of(self, keys: &[&'static str]) -> Result<(&'static str, &'a Node), Fault> {
        let mut given = keys.iter().filter_map(|&key| Some((key, self.get(key)?)));
        match (given.next(), given.next()) {
            (Some(only), None) => Ok(only),
            (Some((one, _)), Some((other, node))) => {
                Err(node.fault(format!("{} takes \"{one}\" or \"{other}\", not both", self.what)))
            }
            _ => Err(self.node.fault(format!("{} needs one of {}", self.what, keys.join(", ")))),
        }
    }
}

#[derive(Clone, Copy, Default)]
struct Size {
    values: usize,
    bytes: usize,
}

struct Builder<'a> {
    text: &'a str,
    parser: Parser<std::str::Chars<'a>>,
    /// Each anchored value, with its expanded size and depth.
    anchors: FxHashMap<usize, (Node, Size, usize)>,
    size: Size,
}

impl Builder<'_> {
    fn document(mut self) -> Result<Node, Fault> {
        let null = Value::Text(String::new(), TScalarStyle::Plain);
        let mut document = Node { line: 1, value: Rc::new(null) };
        loop {
            match self.event()? {
                (Event::StreamEnd, _) => return Ok(document),
                (Event::StreamStart | Event::DocumentStart | Event::DocumentEnd, _) => {}
                (event, line) => match self.node(event, line, 0)?.0 {
                    node if node.is_null() => {}
                    node if document.is_null() => document = node,
                    node => {
                        return Err(
                            node.fault("a second document begins; give each a file of its own")
                        );
                    }
                },
            }
        }
    }

    fn event(&mut self) -> Result<(Event, usize), Fault> {
        match self.parser.next_token() {
            Ok((event, marker)) => Ok((event, marker.line())),
            Err(error) => Err(syntax_fault(self.text, &error)),
        }
    }

    /// The value that begins with `event` inside `depth` others, and how deeply it nests.
    fn node(&mut self, event: Event, line: usize, depth: usize) -> Result<(Node, usize), Fault> {
        let before = self.size;
        let (value, anchor, height) = match event {
            Event::Scalar(text, style, anchor, _) => {
                self.grow(Size { values: 1, bytes: text.len() }, depth, line)?;
                (Value::Text(text, style), anchor, 0)
            }
            Event::SequenceStart(anchor, _) => {
                let (items, height) = self.children(line, depth + 1)?;
                (Value::List(items), anchor, height)
            }
            Event::MappingStart(anchor, _) => {
                let (items, height) = self.children(line, depth + 1)?;
                (Value::Map(entries(&items)?), anchor, height)
            }
            Event::Alias(anchor) => {
                let anchored = self.anchors.get(&anchor).cloned();
                let (node, size, height) =
                    anchored.ok_or_else(|| Fault::new(line, "an alias contains itself"))?;
                self.grow(size, depth + height, line)?;
                return Ok((node, height));
            }
            _ => return Err(Fault::new(line, "a value is missing")),
        };
        let node = Node { line, value: Rc::new(value) };
        if anchor > 0 {
            let Size { values, bytes } = self.size;
            let size = Size { values: values - before.values, bytes: bytes - before.bytes };
            self.anchors.insert(anchor, (node.clone(), size, height));
        }
        Ok((node, height))
    }

    fn children(&mut self, line: usize, depth: usize) -> Result<(Vec<Node>, usize), Fault> {
        self.grow(Size { values: 1, bytes: 0 }, depth, line)?;
        let (mut children, mut tallest) = (Vec::new(), 0);
        loop {
            let (event, line) = self.event()?;
            if matches!(event, Event::SequenceEnd | Event::MappingEnd) {
                return Ok((children, tallest + 1));
            }
            let (child, height) = self.node(event, line, depth)?;
            children.push(child);
            tallest = tallest.max(height);
        }
    }

    fn grow(&mut self, by: Size, depth: usize, line: usize) -> Result<(), Fault> {
        self.size.values += by.values;
        self.size.bytes += by.bytes;
        let cause = if depth > MAX_DEPTH {
            too_deep()
        } else if self.size.values > MAX_VALUES {
            format!(
                "with any aliases expanded, there are more values than the limit of {MAX_VALUES}"
            )
        } else if self.size.bytes > MAX_EXPANDED {
            format!("aliases expand to more than the limit of {} MiB", MAX_EXPANDED >> 20)
        } else {
            return Ok(());
        };
        Err(Fault::new(line, cause))
    }
}

fn too_deep() -> String {
    format!("the nesting is deeper than the limit of {MAX_DEPTH}")
}

fn entries(items: &[Node]) -> Result<Vec<(Node, Node)>, Fault> {
    let mut seen = FxHashSet::default();
    let pairs = items.chunks_exact(2).map(|pair| match pair[0].as_text() {
        Some(key) if !seen.insert(key) => {
            Err(pair[0].fault(format!("{} is given twice", quoted(key))))
        }
        _ => Ok((pair[0].clone(), pair[1].clone())),
    });
    pairs.collect()
}

/// The parser's complaint, with the usual cure where the line shows the usual slip.
fn syntax_fault(text: &str, error: &ScanError) -> Fault {
    let line = error.marker().line().min(text.lines().count()).max(1);
    let source = text.lines().nth(line - 1).unwrap_or_default();
    let indent = &source[..source.len() - source.trim_start().len()];
    let is_picture = |row: &str| !row.is_empty() && row.chars().all(|it| "xXoO. ".contains(it));
    let cure = if error.info().contains("recursion limit") {
        return Fault::new(line, too_deep());
    } else if let Some(before) = text.lines().take(line).position(|it| it.contains(":\u{a0}")) {
        return Fault::new(
            before + 1,
            "a no-break space follows the colon; type a plain space there",
        );
    } else if source.starts_with("```") {
        "; remove the ``` lines round it"
    } else if indent.contains(|character| character != ' ') {
        "; indent with plain spaces, not tabs"
    } else if is_picture(source.trim()) {
        "; a picture follows | and its rows are indented alike, with . where there is no hole"
    } else if error.info().contains("mapping values are not allowed") {
        "; check the indentation, and put quotes round text that has a colon"
    } else {
        ""
    };
    Fault::new(line, format!("this is not valid YAML: {}{cure}", error.info()))
}
