//! What Your code and the walkthrough's exercises both need: the editor, and the sandbox that runs its code.

mod editor;
mod sandbox;

pub(super) use self::{editor::Editor, sandbox::Sandbox};
