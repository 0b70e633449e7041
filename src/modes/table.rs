/// Ties each `Mode` to its folder, and makes [`AnyState`](super::AnyState) and [`ModeAction`](super::ModeAction).
macro_rules! modes {
    ($($name:ident: $folder:ident,)+) => {
        impl Mode {
            pub(crate) fn definition(self) -> &'static Definition {
                match self { $(Self::$name => &$folder::DEFINITION,)+ }
            }

            pub(crate) fn open(self, settings: &Settings, host: Host) -> AnyState {
                match self { $(Self::$name => AnyState::$name($folder::State::new(settings, host).into()),)+ }
            }
        }

        /// An action that only one mode knows.
        #[derive(Clone, Debug)]
        pub(crate) enum ModeAction { $($name($folder::Action),)+ }

        impl ModeAction {
            pub(crate) fn mode(&self) -> Mode {
                match self { $(Self::$name(_) => Mode::$name,)+ }
            }
        }

        $(impl From<$folder::Action> for Action {
            fn from(action: $folder::Action) -> Self {
                Self::OfMode(ModeAction::$name(action))
            }
        })+

        /// The state of some mode. It dereferences to [`ModeState`].
        pub(crate) enum AnyState { $($name(Box<$folder::State>),)+ }

        impl AnyState {
            pub(crate) fn mode(&self) -> Mode {
                match self { $(Self::$name(_) => Mode::$name,)+ }
            }

            /// Another mode's action is ignored.
            pub(crate) fn apply(&mut self, action: ModeAction) {
                match (self, action) {
                    $((Self::$name(state), ModeAction::$name(action)) => state.apply(action),)+
                    _ => {}
                }
            }
        }

        impl std::ops::Deref for AnyState {
            type Target = dyn ModeState;

            fn deref(&self) -> &Self::Target {
                match self { $(Self::$name(state) => &**state,)+ }
            }
        }

        impl std::ops::DerefMut for AnyState {
            fn deref_mut(&mut self) -> &mut Self::Target {
                match self { $(Self::$name(state) => &mut **state,)+ }
            }
        }
    };
}
pub(super) use modes;
