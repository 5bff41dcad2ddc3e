//! Shortens a file to its declarations, as the grammar spends most of its time on bodies.

use super::glance::nesting;
use super::tokens::tokens_and_comments;

/// The text without comments, and with nothing in any braces but those of classes. `None` if its brackets do not match.
pub(crate) fn declarations_in(text: &str) -> Option<String> {
    let mut kept = String::with_capacity(text.len() / 4);
    let mut tokens = tokens_and_comments(text);
    let (mut copied, mut parentheses, mut is_in_class_header) = (0, 0, false);
    while let Some(token) = tokens.next() {
        let (filler, end) = match token.text {
            comment if token.is_comment() => (if comment.contains('\n') { "\n" } else { " " }, token.end()),
            "{" if parentheses > 0 || !is_in_class_header => {
                let mut open = 1;
                let close = tokens.find(|inner| {
                    open += nesting(inner);
                    open == 0
                });
                ("{}", close?.end())
            }
            other => {
                match other {
                    "(" => parentheses += 1,
                    ")" => parentheses -= 1,
                    _ if parentheses > 0 => {}
                    "class" | "interface" | "object" => is_in_class_header |= !text[..token.offset].ends_with("::"),
                    "{" | "}" | "fun" | "val" | "var" | "init" => is_in_class_header = false,
                    _ => {}
                }
                continue;
            }
        };
        kept.extend([&text[copied..token.offset], filler]);
        copied = end;
    }
    kept.push_str(&text[copied..]);
    (parentheses == 0).then_some(kept)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_braces_of_classes_keep_their_content() {
        let text = "class A(val b: B = c { d }) : E { // f\n fun g() { h(\"}\") }\n val i = J::class.let { k }\n \
            class L\n init { m() }\n fun interface N { fun o() }\n companion object { val p by lazy { q } } }";
        let outline = "class A(val b: B = c {}) : E {  \n fun g() {}\n val i = J::class.let {}\n \
            class L\n init {}\n fun interface N { fun o() }\n companion object { val p by lazy {} } }";
        assert_eq!(declarations_in(text).as_deref(), Some(outline));
        assert_eq!(declarations_in("fun a() { b("), None);
    }
}
