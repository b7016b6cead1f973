#include "core/operations/document.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/tr.h"
#include "core/deploy/target.h"
#include "core/formats/design_file.h"
#include "core/formats/limits.h"
#include "core/model/name_index.h"

#include <QDirIterator>
#include <QSet>

#include <algorithm>

namespace netloom::operations {
namespace {

const QString standardInputPath = QStringLiteral("-");

/// The YAML and JSON files in a folder at any depth, in an order that is the same on every system.
Result<QStringList> manifestsIn(const QString &folder)
{
    QStringList paths;
    for (QDirIterator files(folder, manifestPatterns, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        paths << QDir::cleanPath(files.next());
        if (paths.size() > formats::limits::files) {
            return Error::badInput(
                Tr::tr("The folder holds more than %1 YAML and JSON files. Open a part of it.")
                    .arg(groupedNumber(formats::limits::files)),
                folder);
        }
    }
    if (paths.isEmpty())
        return Error::badInput(Tr::tr("The folder holds no YAML or JSON file."), folder);
    paths.sort();
    return paths;
}

Result<QList<formats::File>> readFiles(const QStringList &arguments, QIODevice *standardInput)
{
    QList<formats::File> files;
    QSet<QString> seen;
    qsizetype size = 0;
    for (const QString &argument : arguments) {
        const Result<QStringList> paths =
            QFileInfo(argument).isDir() ? manifestsIn(argument) : QStringList{argument};
        if (!paths)
            return paths.error();
        for (const QString &path : *paths) {
            const QString canonical = QFileInfo(path).canonicalFilePath();
            const QString identity = canonical.isEmpty() ? path : canonical;
            if (seen.contains(identity))
                continue;
            seen << identity;
            const Result<QByteArray> content = path == standardInputPath && standardInput
                                                   ? readDevice(*standardInput, path)
                                                   : readFile(path);
            if (!content)
                return content.error();
            size += content->size();
            if (size > formats::limits::bytes) {
                return Error::badInput(
                    Tr::tr("With this one, the files are larger than %1 MB. Open fewer at once.")
                        .arg(formats::limits::bytes >> 20),
                    path);
            }
            files << formats::File{path, *content};
        }
    }
    return files;
}

/// YAML would stumble somewhere else, or even take git's markers for text.
Status checkForMergeConflict(const formats::File &file)
{
    const QByteArray text = '\n' + file.content;
    const qsizetype start = text.indexOf("\n<<<<<<< ");
    if (start < 0 || text.indexOf("\n>>>>>>> ", start) < 0)
        return {};
    return Error::badInput(Tr::tr("A merge conflict starts here. Resolve it in an editor."), file.path,
                           int(text.first(start + 1).count('\n')));
}

QString absolutePathOf(const QString &path)
{
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool isSameOnDisk(const formats::File &a, const formats::File &b)
{
    return a.content == b.content && absolutePathOf(a.path) == absolutePathOf(b.path);
}

} // namespace

QHash<ResourceId, ResourceId> counterparts(const Design &from, const Design &to)
{
    const NameIndex fromNames(from);
    const NameIndex toNames(to);
    QHash<QString, QList<ResourceId>> candidates;
    for (const Resource *resource : to.resources())
        candidates[resource->kind->key + '/' + toNames.fullName(resource->id)] << resource->id;

    QHash<ResourceId, ResourceId> pairs;
    for (const Resource *resource : from.resources()) {
        QList<ResourceId> &same = candidates[resource->kind->key + '/' + fromNames.fullName(resource->id)];
        if (!same.isEmpty())
            pairs.insert(resource->id, same.takeFirst());
    }
    return pairs;
}

Document::Document()
    : m_source(formats::blankDesignFile())
{}

Result<Document> Document::open(const QStringList &paths, QIODevice *standardInput)
{
    const Result<QList<formats::File>> files = readFiles(paths, standardInput);
    if (!files)
        return files.error();
    return fromFiles(*files, paths);
}

Result<Document> Document::fromFiles(const QList<formats::File> &files, const QStringList &paths)
{
    for (const formats::File &file : files) {
        if (const Status status = checkForMergeConflict(file); !status)
            return status.error();
    }
    const Result<std::shared_ptr<const formats::Source>> source = formats::read(files);
    if (!source)
        return source.error();

    Document document;
    document.m_source = *source;
    document.m_saved = (*source)->design();
    document.m_map = (*source)->map();
    document.m_onDisk = files;
    if (paths.contains(standardInputPath))
        return document;
    document.m_homePath =
        document.format() == Format::DesignFile
            ? files.first().path
            : QDir::cleanPath(deploy::pathsWithRecords(paths, false).value(0, paths.first()));
    // A design file stands alone, whatever comes to lie beside it.
    for (const QString &path : document.format() == Format::DesignFile ? document.paths() : paths)
        document.m_openedPaths << absolutePathOf(path);
    return document;
}

Result<Document> Document::fromText(const QByteArray &text)
{
    const Result<std::shared_ptr<const formats::Source>> source = formats::read({formats::File{{}, text}});
    if (!source)
        return source.error();
    if ((*source)->format() != Format::DesignFile)
        return Error::badInput(Tr::tr("The text is not a design file."));

    Document document;
    document.m_source = *source;
    document.m_saved = (*source)->design();
    return document;
}

Result<Document> Document::reopened() const
{
    Document unread = *this;
    unread.m_onDisk.clear();
    return unread.reopenedIfChanged().value_or(*this);
}

std::optional<Result<Document>> Document::reopenedIfChanged() const
{
    if (!hasFiles())
        return std::nullopt;
    QStringList remaining = m_openedPaths;
    if (remaining.removeIf([](const QString &path) { return !QFileInfo::exists(path); })
        == m_openedPaths.size())
        return Error::failed(Tr::tr("It has been deleted or moved."), m_openedPaths.first());
    const Result<QList<formats::File>> files = readFiles(remaining, nullptr);
    if (!files)
        return files.error();
    if (std::ranges::equal(*files, m_onDisk, isSameOnDisk))
        return std::nullopt;

    Result<Document> reopened = fromFiles(*files, remaining);
    if (reopened)
        reopened->m_openedPaths = m_openedPaths;
    return reopened;
}

Result<Document> Document::withUnsavedText(const QList<formats::File> &files) const
{
    const Result<std::shared_ptr<const formats::Source>> source = formats::read(files);
    if (!source)
        return source.error();
    Document document = *this;
    document.m_source = *source;
    document.m_saved = (*source)->design();
    document.m_map = (*source)->map();
    document.m_hasUnsavedText = files != m_onDisk;
    return document;
}

QStringList Document::paths() const
{
    QStringList result;
    for (const formats::File &file : m_onDisk)
        result << file.path;
    return result;
}

bool Document::hasFiles() const
{
    return !m_homePath.isEmpty();
}

QString Document::homePath() const
{
    return m_homePath;
}

formats::Place Document::placeOf(ResourceId id, const QString &key, qsizetype item) const
{
    return m_map.placeOf(id, key, item);
}

Result<QList<formats::File>> Document::render(const Design &design) const
{
    Result<QList<formats::File>> files = m_source->render(design);
    // A design file may have been saved under another name since it was read.
    if (files && format() == Format::DesignFile)
        files->first().path = paths().value(0);
    return files;
}

Result<Document> Document::save(const Design &design, OnConflict onConflict) const
{
    if (!hasFiles())
        return Error::badInput(Tr::tr("There is no file to save this in."));
    const Result<QList<formats::File>> files = render(design);
    if (!files)
        return files.error();

    // Every check comes before the first write, so that a refusal leaves the set whole.
    QList<formats::File> changed;
    for (qsizetype i = 0; i < files->size(); ++i) {
        const formats::File &file = files->at(i);
        const Result<QByteArray> current = readFile(file.path);
        const bool isEdited = file.content != m_onDisk[i].content;
        if (current && (*current == file.content || !isEdited))
            continue;
        if (current && *current != m_onDisk[i].content && onConflict == OnConflict::Refuse)
            return Error{Error::Cause::ChangedOnDisk,
                         Tr::tr("Something else has changed the file since it was opened."), file.path};
        if (isEdited || files->size() == 1)
            changed << file;
    }
    return afterWriting(design, *files, changed);
}

Result<QByteArray> Document::renderAsDesign(const Design &design) const
{
    const Result<QList<formats::File>> files =
        (format() == Format::DesignFile ? *this : Document()).render(design);
    if (!files)
        return files.error();
    return files->first().content;
}

Result<Document> Document::saveAsDesign(const Design &design, const QString &path) const
{
    const Result<QByteArray> text = renderAsDesign(design);
    if (!text)
        return text.error();
    Document target = format() == Format::DesignFile ? *this : Document();
    target.m_homePath = path;
    target.m_openedPaths = QStringList{absolutePathOf(path)};
    const QList<formats::File> files{{path, *text}};
    return target.afterWriting(design, files, files);
}

Result<Document> Document::afterWriting(const Design &design, const QList<formats::File> &files,
                                        const QList<formats::File> &changed) const
{
    QMap<QString, QByteArray> contents;
    for (const formats::File &file : changed)
        contents.insert(file.path, file.content);
    if (const Status status = writeFiles(contents); !status)
        return status.error();

    Document saved = *this;
    saved.m_saved = design;
    saved.m_onDisk = files;
    saved.m_hasUnsavedText = false;
    // Manifests from which everything was deleted no longer read, and have no places.
    const auto reread = formats::read(files);
    saved.m_map =
        reread ? (*reread)->map().withIds(counterparts((*reread)->design(), design)) : formats::SourceMap();
    return saved;
}

} // namespace netloom::operations
