//! Three shapes of row, and what each was measured to cost, as multiples of its raw size.

use crate::base::names::named_enum;

named_enum! {
    pub enum Shape {
        /// Ten random doubles.
        Numeric = "numeric",
        /// Ten random strings of ten characters.
        Strings = "strings",
        /// One very repetitive string of 1024 characters.
        Text = "text",
    }
}

named_enum! {
    pub enum Pandas {
        V3_1 = "3.1",
        V2_2 = "2.2",
    }
}

#[derive(Clone, Copy)]
pub struct Costs {
    pub raw_row_bytes: f64,
    /// In Spark's binary row format.
    pub jvm_row_bytes: f64,
    pub serialized: f64,
    pub serialized_by_arrow: f64,
    pub serialized_by_iterator: f64,
    pub python_rows: f64,
    pub python_pandas: f64,
    pub python_arrow: f64,
    pub frame: f64,
}

/// A key and its count. They were not measured apart, and are costed as numbers.
pub const COUNTS: Costs = Costs { raw_row_bytes: 16.0, jvm_row_bytes: 24.0, ..NUMERIC };

const NUMERIC: Costs = Costs {
    raw_row_bytes: 80.0,
    jvm_row_bytes: 88.0,
    serialized: 1.04,
    serialized_by_arrow: 1.0,
    serialized_by_iterator: 1.3,
    python_rows: 8.4,
    python_pandas: 11.0,
    python_arrow: 2.25,
    frame: 1.0,
};

const STRINGS: Costs = Costs {
    raw_row_bytes: 100.0,
    jvm_row_bytes: 248.0,
    serialized: 1.16,
    serialized_by_arrow: 1.4,
    serialized_by_iterator: 2.2,
    python_rows: 10.0,
    python_pandas: 13.5,
    python_arrow: 2.8,
    frame: 1.8,
};

const TEXT: Costs = Costs {
    raw_row_bytes: 1024.0,
    jvm_row_bytes: 1040.0,
    serialized: 0.045,
    serialized_by_arrow: 1.0,
    serialized_by_iterator: 1.0,
    python_rows: 1.4,
    python_pandas: 3.8,
    python_arrow: 1.5,
    frame: 1.0,
};

impl Shape {
    pub fn costs(self, pandas: Pandas) -> Costs {
        match (self, pandas) {
            (Self::Numeric, _) => NUMERIC,
            (Self::Strings, Pandas::V3_1) => STRINGS,
            (Self::Strings, Pandas::V2_2) => Costs { python_pandas: 12.0, python_arrow: 12.0, frame: 6.7, ..STRINGS },
            (Self::Text, Pandas::V3_1) => TEXT,
            (Self::Text, Pandas::V2_2) => Costs { python_pandas: 1.7, python_arrow: 2.9, frame: 1.1, ..TEXT },
        }
    }
}
