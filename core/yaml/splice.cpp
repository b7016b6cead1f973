#include "core/yaml/splice.h"

#include "core/base/tr.h"
#include "core/yaml/splice/document_editor.h"

namespace netloom::yaml {

Result<QByteArray> splice(const Stream &original, const QList<Node> &documents)
{
    if (!original.source) {
        const Result<Stream> stream = read(original.bytes, original.fileName);
        if (!stream)
            return stream.error();
        return splice(*stream, documents);
    }

    const Source &source = *original.source;
    QList<Node> wanted = documents;
    wanted.removeIf([](const Node &document) { return document.isMissing() || document.isNull(); });
    if (wanted == source.documents)
        return original.bytes;

    const QByteArray bytes =
        source.encoding.encode(editDocuments(Original(source), wanted, original.fileName));
    const Result<Stream> check = read(bytes, original.fileName);
    if (!check) {
        return Error::failed(
            Tr::tr("The change was not made, because the file could not be read afterwards: %1")
                .arg(check.error().message),
            original.fileName);
    }
    if (check->documents != wanted) {
        return Error::failed(
            Tr::tr("The change was not made, because the file would not have read back as intended."),
            original.fileName);
    }
    return bytes;
}

} // namespace netloom::yaml
