//! Finds which of the crate's modules each module names. It reads tokens, so it sees into macros too.

use std::{collections::BTreeMap, fmt};

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The parts of a path, such as `["puzzle", "board"]`.
type Names = Vec<String>;

/// A name that is imported as itself, as in `use serde;`, would be followed for ever.
const MOST_HOPS: u32 = 16;

pub struct Import {
    pub file: String,
    written: Names,
    from: Names,
    to: Names,
    /// Whether it is such as `use super::*`, which brings in the siblings without naming them.
    pub hides_siblings: bool,
}

impl Import {
    /// The module in which the two ends part, and its child on each side. `None` if one end lies within the other.
    pub fn between_siblings(&self) -> Option<(&[String], &str, &str)> {
        let depth = self.from.iter().zip(&self.to).position(|(from, to)| from != to)?;
        Some((&self.from[..depth], &self.from[depth], &self.to[depth]))
    }
}

impl fmt::Display for Import {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{} names {}", self.file, self.written.join("::"))
    }
}

#[derive(Default)]
struct Module {
    file: String,
    /// Whether it is written within its parent's file.
    is_inline: bool,
    /// As they are written, with `use` trees expanded.
    paths: Vec<Names>,
    /// The path for which each name of a `use` stands.
    aliases: BTreeMap<String, Names>,
}

#[derive(Default)]
pub struct Modules(BTreeMap<Names, Module>);

impl Modules {
    /// Each file is its path within `src/`, and its text. Files of tests are left out.
    pub fn read(files: &[(String, String)]) -> Self {
        let mut modules = Self::default();
        for (file, text) in files {
            let mut name = Vec::from_iter(file.trim_end_matches(".rs").split('/').map(str::to_owned));
            name.pop_if(|last| ["lib", "main", "mod"].contains(&last.as_str()));
            if name.iter().any(|part| part == "tests" || part == "testing") {
                continue;
            }
            // A folder such as bin/ has no file of its own.
            for depth in 0..name.len() {
                modules.0.entry(name[..depth].to_vec()).or_default();
            }
            modules.scan(text.parse().unwrap(), &name, file);
        }
        modules
    }

    /// Those with a file or a folder of their own.
    pub fn children(&self, parent: &[String]) -> impl Iterator<Item = &String> {
        self.0.iter().filter_map(move |(name, module)| match name.strip_prefix(parent) {
            Some([child]) if !module.is_inline => Some(child),
            _ => None,
        })
    }

    pub fn imports(&self) -> Vec<Import> {
        let mut imports = Vec::new();
        for (from, module) in &self.0 {
            for written in &module.paths {
                if let Some((to, rest)) = self.resolve(from, from, written, MOST_HOPS) {
                    let (file, written, from) = (module.file.clone(), written.clone(), from.clone());
                    let hides_siblings = rest == ["*"] && from.starts_with(&to);
                    imports.push(Import { file, written, from, to, hides_siblings });
                }
            }
        }
        imports
    }

    /// The module that a path leads to from `scope`, and the rest of the path. `None` if it is another crate's.
    ///
    /// It follows the `use` lines of the importer and of the modules around it, so `super::Name` leads to the sibling
    /// that has `Name`. Any other file answers for its own `use` lines.
    fn resolve(&self, importer: &[String], scope: &[String], path: &[String], hops: u32) -> Option<(Names, Names)> {
        let mut here = scope.to_vec();
        for (index, name) in path.iter().enumerate() {
            let child = [here.as_slice(), std::slice::from_ref(name)].concat();
            if name == "crate" {
                // Each binary is a crate of its own.
                here.truncate(if here.first().is_some_and(|folder| folder == "bin") { 2 } else { 0 });
            } else if name == "super" {
                here.pop();
            } else if name == "self" {
                continue;
            } else if self.0.contains_key(&child) {
                here = child;
            } else if (importer.starts_with(&here) || self.0[&here].is_inline)
                && let Some(alias) = self.0[&here].aliases.get(name)
            {
                return self.resolve(importer, &here, &[alias, &path[index + 1..]].concat(), hops.checked_sub(1)?);
            } else if index == 0 {
                return None;
            } else {
                return Some((here, path[index..].to_vec()));
            }
        }
        Some((here, Vec::new()))
    }

    fn scan(&mut self, tokens: TokenStream, name: &[String], file: &str) {
        let tokens = Vec::from_iter(tokens);
        let mut rest = tokens.as_slice();
        loop {
            let module = self.0.entry(name.to_vec()).or_default();
            file.clone_into(&mut module.file);
            rest = match rest {
                [] => return,
                [hash, attribute, item @ ..] if is(hash, "#") && is_for_tests(attribute) => after_item(item),
                [word, TokenTree::Ident(inner), TokenTree::Group(body), after @ ..] if is(word, "mod") => {
                    let inner = [name, &[inner.to_string()]].concat();
                    self.0.entry(inner.clone()).or_default().is_inline = true;
                    self.scan(body.stream(), &inner, file);
                    after
                }
                [word, tree @ ..] if is(word, "use") => module.read_use(tree, Vec::new()),
                [TokenTree::Group(group), after @ ..] => {
                    self.scan(group.stream(), name, file);
                    after
                }
                [_, after @ ..] => match read_path(rest) {
                    (path, after_path) if path.len() > 1 => {
                        module.paths.push(path);
                        after_path
                    }
                    _ => after,
                },
            };
        }
    }
}

impl Module {
    /// Notes each path of a `use` tree, and gives the tokens after it.
    fn read_use<'a>(&mut self, tokens: &'a [TokenTree], mut path: Names) -> &'a [TokenTree] {
        let (names, mut rest) = read_path(tokens);
        let is_empty = names.is_empty();
        path.extend(names);
        match rest {
            [TokenTree::Group(group), after @ ..] if group.delimiter() == Delimiter::Brace => {
                for branch in Vec::from_iter(group.stream()).split(|token| is(token, ",")) {
                    self.read_use(branch, path.clone());
                }
                return after;
            }
            [star, after @ ..] if is(star, "*") => {
                path.push("*".to_owned());
                rest = after;
            }
            _ if is_empty => return rest,
            [word, alias, after @ ..] if is(word, "as") => {
                self.aliases.insert(alias.to_string(), path.clone());
                rest = after;
            }
            _ => {
                // `use board::{self}` brings in `board`.
                let alias = path.iter().rfind(|name| *name != "self");
                self.aliases.extend(alias.map(|alias| (alias.clone(), path.clone())));
            }
        }
        self.paths.push(path);
        rest
    }
}

/// Names joined by `::`, and the tokens after them and any last `::`.
fn read_path(mut tokens: &[TokenTree]) -> (Names, &[TokenTree]) {
    let mut path = Vec::new();
    while let [TokenTree::Ident(name), after @ ..] = tokens {
        path.push(name.to_string());
        match after {
            [TokenTree::Punct(first), second, after @ ..]
                if first.as_char() == ':' && first.spacing() == Spacing::Joint && is(second, ":") =>
            {
                tokens = after;
            }
            _ => return (path, after),
        }
    }
    (path, tokens)
}

fn is(token: &TokenTree, text: &str) -> bool {
    !matches!(token, TokenTree::Group(_)) && token.to_string() == text
}

fn is_for_tests(attribute: &TokenTree) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text == "[cfg(test)]" || text.starts_with("[cfg(all(test,")
}

/// An item ends at its semicolon or its braces. A field, a variant or a match arm may end at a comma.
fn after_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let mut may_have_commas = false;
    for (index, token) in tokens.iter().enumerate() {
        may_have_commas |=
            ["const", "enum", "fn", "impl", "struct", "trait", "type"].iter().any(|word| is(token, word));
        let is_body = matches!(token, TokenTree::Group(group) if group.delimiter() == Delimiter::Brace);
        if is_body || is(token, ";") || (is(token, ",") && !may_have_commas) {
            return &tokens[index + 1..];
        }
    }
    &[]
}
