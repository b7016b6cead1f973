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

    Source() = default;
    virtual ~Source() = default;
    Q_DISABLE_COPY_MOVE(Source)

    virtual Format format() const = 0;
    const Design &design() const { return m_design; }
    const SourceMap &map() const { return m_map; }

    /// Every file that was read, changed only where `edited` differs from design(), which it must derive
    /// from.
    virtual Result<QList<File>> render(const Design &edited) const = 0;

protected:
    Design m_design;
    SourceMap m_map;
};

/// Reads one design file, or any number of manifests as one set.
Result<std::shared_ptr<const Source>> read(const QList<File> &files);

} // namespace netloom::formats
