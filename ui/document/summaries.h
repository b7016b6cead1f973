#pragma once

#include "core/operations/checking.h"
#include "core/operations/document.h"

namespace netloom::ui {

/// For each resource that has an error or a warning, the worse of the two.
QHash<ResourceId, rules::Severity> worstSeverities(const operations::Analysis &analysis);

/// "0 errors · 2 warnings · 21 resources"
QString countsOf(const operations::Analysis &analysis);

/// What to know about a design that was read from a patch or a ClusterClass, or in which nothing could be
/// drawn. Empty for any other.
QString caveatOf(const Design &design);

/// The name of the document's file or folder, for titles and prompts.
QString documentTitle(const operations::Document &document);

/// Whether writing to `path` would replace one of the document's own files.
bool isOpenFile(const operations::Document &document, const QString &path);

} // namespace netloom::ui
