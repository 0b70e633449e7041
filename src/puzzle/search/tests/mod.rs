mod known_values;
mod properties;
mod reference;
