// Stands in for the `object.entries` package, with which Polyglot would bring 7 kB of shims for browsers of 2016.
module.exports = Object.entries;
