//! What a finished query's profile says of its estimate.

use crate::diagnose::Severity;
use crate::diagnose::context::Context;
use crate::diagnose::figures::Figures;
use crate::diagnose::messages::{Found, Recogniser, recogniser};
use crate::diagnose::remedies::impala as remedy;
use crate::diagnose::text::regex;

/// An estimate is rarely closer than a factor of two.
const FAR: i64 = 3;

static FAR_FROM_PEAK: Recogniser = Recogniser {
    from_context: &["estimate_bytes", "peak_bytes"],
    remedies: &[remedy::limit_from_peak],
    ..recogniser("impala_estimate_far_from_peak", Severity::Costly, &[], "")
};

pub fn estimate_against_peak(text: &str, context: &Context) -> Option<Found> {
    let (estimate, peak) = context.query.estimate.zip(context.query.peak.filter(|peak| *peak > 0))?;
    let line = regex!(r"Per\s+Node\s+Peak.*").find(text)?;
    (estimate / FAR > peak || peak / FAR > estimate)
        .then(|| FAR_FROM_PEAK.found(Figures::default(), line.as_str().into(), context))
}
