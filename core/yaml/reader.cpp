#include "core/yaml/reader.h"

#include "core/yaml/scanned_file.h"

namespace netloom::yaml {

Result<Stream> read(const QByteArray &bytes, const QString &fileName)
{
    const Result<ScannedFile> file = ScannedFile::of(bytes, fileName);
    return file ? file->parse() : file.error();
}

} // namespace netloom::yaml
