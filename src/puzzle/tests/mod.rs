mod compatibility;
mod properties;
mod store;
