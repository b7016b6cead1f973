#pragma once

#include "core/operations/document.h"

/// The program's standard streams, as bytes on every system.
namespace netloom::gui {

/// As Document::open(), with standard input for "-".
Result<operations::Document> openDocument(const QStringList &paths);
/// To standard output for "-".
Status writeOutput(const QString &path, const QByteArray &content);
void tell(const QString &line);
/// Tells of the error, and gives its exit code.
int fail(const Error &error);

} // namespace netloom::gui
