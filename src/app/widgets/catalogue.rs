//! Yew draws each component in its own turn, so one with words must first make its figure's catalogue current.

use yew::{html::AnyScope, prelude::*};

use crate::words::Catalogue;

pub(crate) fn take_catalogue(scope: impl Into<AnyScope>) {
    make_current(&scope.into());
}

fn make_current(scope: &AnyScope) {
    if let Some((catalogue, _)) = scope.context::<Catalogue>(Callback::noop()) {
        catalogue.make_current();
    }
}

/// The same for a component that is a function.
#[hook]
pub(crate) fn use_catalogue() {
    let catalogue = use_context::<Catalogue>();
    if let Some(catalogue) = catalogue {
        catalogue.make_current();
    }
}
