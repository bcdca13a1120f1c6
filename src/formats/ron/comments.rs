//! Carries the comments of a level's file over to the text that replaces it.

use super::tokens::{comment_length, tokens};

struct Comment<'a> {
    text: &'a str,
    /// The field that it stood before, beside or inside, if any.
    field: Option<&'a str>,
}

/// `new`, a level as the game writes it, with the comments of `old`. Each goes above its field,
/// or at the top if `new` does not have that field.
pub fn with_comments_of(old: &str, new: &str) -> String {
    let comments = comments_in(old);
    let fields: Vec<_> = new.lines().filter_map(field_on).collect();

    let mut text = String::new();
    for comment in &comments {
        if comment.field.is_none_or(|field| !fields.contains(&field)) {
            text += &format!("{}\n", comment.text);
        }
    }
    for line in new.split_inclusive('\n') {
        if let Some(field) = field_on(line) {
            for comment in comments.iter().filter(|it| it.field == Some(field)) {
                text += &format!("    {}\n", comment.text);
            }
        }
        text += line;
    }
    text
}

/// The name of the field that begins on a line that the game wrote.
fn field_on(line: &str) -> Option<&str> {
    let (name, _) = line.strip_prefix("    ")?.split_once(':')?;
    name.bytes().all(|letter| letter.is_ascii_lowercase()).then_some(name)
}

fn comments_in(text: &str) -> Vec<Comment<'_>> {
    let mut comments = Vec::new();
    let mut depth = 0_usize;
    let mut field = None;
    let mut gap_start = 0;
    let mut tokens = tokens(text).peekable();
    while let Some(token) = tokens.next() {
        let is_field_name = depth == 1 && tokens.peek().is_some_and(|next| next.text == ":");
        for (comment, is_on_own_line) in comments_in_gap(&text[gap_start..token.at]) {
            let field = if is_field_name && is_on_own_line { Some(token.text) } else { field };
            comments.push(Comment { text: comment, field });
        }
        match token.text {
            "(" | "[" => depth += 1,
            ")" | "]" => depth = depth.saturating_sub(1),
            name if is_field_name => field = Some(name),
            _ => {}
        }
        gap_start = token.end();
    }
    for (comment, _) in comments_in_gap(&text[gap_start..]) {
        comments.push(Comment { text: comment, field: None });
    }
    comments
}

/// The comments between two tokens, each with whether it is on a later line than the first token.
fn comments_in_gap(gap: &str) -> Vec<(&str, bool)> {
    let mut comments = Vec::new();
    let mut end = 0;
    while let Some(offset) = gap[end..].find('/') {
        let start = end + offset;
        let Some(length) = comment_length(&gap[start..]) else { break };
        end = start + length;
        comments.push((gap[start..end].trim_end(), gap[..start].contains('\n')));
    }
    comments
}
