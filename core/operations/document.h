#pragma once

#include "core/formats/source.h"

#include <optional>

class QIODevice;

namespace netloom::operations {

/// The files that are read from a folder.
inline const QStringList manifestPatterns{"*.yaml", "*.yml", "*.json"};

/// The files behind a design: what was opened, and what was last saved. Cheap to copy, and safe on any
/// thread.
///
/// Every design passed to it must derive from its own by edits. Each save is worked out against the text as
/// it was opened, so undoing everything and saving gives the first bytes back.
class Document
{
public:
    using Format = formats::Source::Format;

    enum class OnConflict { Refuse, Overwrite };

    /// An empty design that has no file yet.
    Document();

    /// Opens one design file, or manifests in files and folders. "-" reads `standardInput`.
    static Result<Document> open(const QStringList &paths, QIODevice *standardInput = nullptr);
    /// The text of a design file, with its comments, as a design that has no file yet.
    static Result<Document> fromText(const QByteArray &text);

    /// What the disk now has under openedPaths(). Of several, those that have gone are left out.
    Result<Document> reopened() const;
    /// The same, or nothing if that is still filesOnDisk().
    std::optional<Result<Document>> reopenedIfChanged() const;
    /// This document as if edits, which are yet to be saved, had led to `files`. They match filesOnDisk().
    Result<Document> withUnsavedText(const QList<formats::File> &files) const;
    /// Whether design() itself is yet to be saved.
    bool hasUnsavedText() const { return m_hasUnsavedText; }

    Format format() const { return m_source->format(); }
    /// As opened, or as last saved.
    const Design &design() const { return m_saved; }
    /// What an import or export of it leaves behind.
    const QStringList &notes() const { return m_source->notes(); }
    /// Empty until a new design is saved.
    QStringList paths() const;
    /// The files and folders that were opened, as absolute paths. Empty without files.
    const QStringList &openedPaths() const { return m_openedPaths; }
    /// As opened, or as last saved.
    const QList<formats::File> &filesOnDisk() const { return m_onDisk; }
    /// Whether save() has somewhere to write: not for a new design, nor for standard input.
    bool hasFiles() const;
    /// What a deployment's record lies beside: the opened file or folder that has one, or else the first.
    /// Empty without files.
    QString homePath() const;

    /// Where something stands in the files as opened or last saved.
    formats::Place placeOf(ResourceId id, const QString &key = {}, qsizetype item = 0) const;

    /// What an edit comes to in these files: see Source::fit(). Pass every edited design through here.
    Result<Design> fit(const Design &previous, const Design &edited) const
    {
        return m_source->fit(previous, edited);
    }

    /// What save() would write, without writing it.
    Result<QList<formats::File>> render(const Design &design) const;

    /// What saveAsDesign() would write.
    Result<QByteArray> renderAsDesign(const Design &design) const;

    /// Writes the files that change, all or none. Fails with ChangedOnDisk if something else has changed one.
    Result<Document> save(const Design &design, OnConflict onConflict = OnConflict::Refuse) const;
    /// Writes a design file. For manifests this is an import, which leaves them as they are.
    Result<Document> saveAsDesign(const Design &design, const QString &path) const;

private:
    static Result<Document> fromFiles(const QList<formats::File> &files, const QStringList &paths);
    Result<Document> afterWriting(const Design &design, const QList<formats::File> &files,
                                  const QList<formats::File> &changed) const;

    std::shared_ptr<const formats::Source> m_source;
    Design m_saved;
    formats::SourceMap m_map;
    QList<formats::File> m_onDisk;
    QStringList m_openedPaths;
    QString m_homePath;
    bool m_hasUnsavedText = false;
};

/// Pairs the resources of two readings of one design by kind and name.
QHash<ResourceId, ResourceId> counterparts(const Design &from, const Design &to);

} // namespace netloom::operations
