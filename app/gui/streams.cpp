#include "app/gui/streams.h"

#include "core/base/files.h"
#include "core/base/standard_streams.h"
#include "core/base/text.h"
#include "core/base/tr.h"

#include <QFile>

#include <cstdio>
#include <cstdlib>

namespace netloom::gui {
namespace {

bool writeBytes(FILE *stream, const QByteArray &bytes)
{
    QFile file;
    return openAsBytes(file, stream, QIODevice::WriteOnly) && file.write(bytes) == bytes.size()
           && file.flush();
}

} // namespace

Result<operations::Document> openDocument(const QStringList &paths)
{
    QFile input;
    if (paths.contains("-") && !openAsBytes(input, stdin, QIODevice::ReadOnly))
        return Error::badInput(input.errorString(), "-");
    return operations::Document::open(paths, &input);
}

Status writeOutput(const QString &path, const QByteArray &content)
{
    if (path != "-")
        return writeFile(path, content);
    return writeBytes(stdout, content) ? Status() : Error::failed(Tr::tr("Cannot write to standard output."));
}

void tell(const QString &line)
{
    writeBytes(stderr, printable(line).toUtf8() + '\n');
}

int fail(const Error &error)
{
    constexpr int badInput = 2;
    tell(error.toString());
    return error.cause == Error::Cause::BadInput ? badInput : EXIT_FAILURE;
}

} // namespace netloom::gui
