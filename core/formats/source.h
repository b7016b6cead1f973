#pragma once

#include "core/base/result.h"
#include "core/formats/source_map.h"
#include "core/model/design.h"

namespace netloom::formats {

struct File
{
    QString path;
    QByteArray content;

    bool operator==(const File &) const = default;
};

/// Files that were read, and the way to write an edited design back into them.
class Source
{
public:
    enum class Format { DesignFile, Manifests };

    /// What a reader makes of its files.
    struct Content
    {
        Design design;
        SourceMap map;
        QStringList notes; ///< What the design leaves in the files, for whoever imports or exports it.
    };

    explicit Source(Content content);
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    virtual Format format() const = 0;
    /// With what is implied: see withImplied().
    const Design &design() const { return m_content.design; }
    const SourceMap &map() const { return m_content.map; }
    const QStringList &notes() const { return m_content.notes; }

    /// What an edit from `previous` to `edited` comes to in these files, with what is implied worked out
    /// afresh. Refused if they have no place for it.
    virtual Result<Design> fit(const Design &previous, const Design &edited) const;

    /// Every file that was read, changed only where `edited` differs from design(), which it must derive
    /// from.
    virtual Result<QList<File>> render(const Design &edited) const = 0;

private:
    Content m_content;
};

/// Reads one design file, or any number of manifests as one set.
Result<std::shared_ptr<const Source>> read(const QList<File> &files);

} // namespace netloom::formats
