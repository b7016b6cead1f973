#include "core/base/standard_streams.h"

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#endif

namespace netloom {

bool openAsBytes(QFile &file, FILE *stream, QIODevice::OpenMode mode)
{
#ifdef Q_OS_WIN
    _setmode(_fileno(stream), _O_BINARY);
#endif
    return file.open(stream, mode);
}

} // namespace netloom
