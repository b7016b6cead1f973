#pragma once

#include <QFile>

#include <cstdio>

namespace netloom {

/// Opens stdin, stdout or stderr so that Windows too leaves line ends as they are.
bool openAsBytes(QFile &file, FILE *stream, QIODevice::OpenMode mode);

} // namespace netloom
