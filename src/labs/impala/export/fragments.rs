//! Parts of the pool files, for a user whose own files are not at hand. They have no root element, so that Impala
//! cannot load one as a whole file, which would have no access rules.

use super::{Assigned, Assignment, property_element};
use crate::base::escape;
use crate::engines::impala::pool_file::FileKind;

pub fn of(kind: FileKind, assignments: &[&Assignment]) -> String {
    let mut xml = format!("<!-- A fragment, not a whole file. Merge it into your {}. -->\n", kind.name());
    if kind == FileKind::FairScheduler {
        write_queue(&mut xml, "root", assignments);
    }
    for Assignment { pool, value } in assignments {
        if let Assigned::Property(key, value) = value {
            xml += &(property_element(key.name(), pool, value) + "\n");
        }
    }
    xml
}

/// Writes the queue with this full name, and those under it.
fn write_queue(xml: &mut String, name: &str, assignments: &[&Assignment]) {
    let indent = "  ".repeat(name.matches('.').count());
    *xml += &format!("{indent}<queue name=\"{}\">\n", escape::xml(name.rsplit('.').next().unwrap_or(name)));
    match assignments.iter().find(|assignment| assignment.pool == name).map(|assignment| &assignment.value) {
        Some(Assigned::Megabytes(Some(megabytes))) => {
            *xml += &format!("{indent}  <maxResources>{megabytes} mb, 0 vcores</maxResources>\n");
        }
        Some(_) => *xml += &format!("{indent}  <!-- No memory limit: remove the maxResources element. -->\n"),
        None => {}
    }
    let mut written = Vec::new();
    for Assignment { pool, .. } in assignments {
        let child = pool.strip_prefix(name).and_then(|rest| rest.strip_prefix('.')?.split('.').next());
        if let Some(child) = child.filter(|child| !written.contains(child)) {
            written.push(child);
            write_queue(xml, &format!("{name}.{child}"), assignments);
        }
    }
    *xml += &format!("{indent}</queue>\n");
}
