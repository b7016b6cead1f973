#include "core/rules/finding.h"

namespace netloom::rules {

QString severityKey(Severity severity)
{
    switch (severity) {
    case Severity::Error:
        return "error";
    case Severity::Warning:
        return "warning";
    case Severity::Note:
        return "note";
    }
    return {};
}

} // namespace netloom::rules
