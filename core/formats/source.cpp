#include "core/formats/source.h"

#include "core/analysis/implied.h"
#include "core/base/tr.h"
#include "core/formats/design_file.h"
#include "core/formats/limits.h"
#include "core/formats/manifest_writer.h"
#include "core/kinds/keys.h"
#include "core/kinds/kinds.h"
#include "core/yaml/scanned_file.h"

namespace netloom::formats {
namespace {

class ManifestSource final : public Source
{
public:
    explicit ManifestSource(ManifestReading reading)
        : Source(reading.content)
        , m_reading(std::move(reading))
    {
        m_reading.content.design = design();
    }

    Format format() const override { return Format::Manifests; }
    Result<Design> fit(const Design &previous, const Design &edited) const override
    {
        return fitToManifests(m_reading, previous, withImplied(edited));
    }

    Result<QList<File>> render(const Design &edited) const override
    {
        return writeManifests(m_reading, withImplied(edited));
    }

private:
    ManifestReading m_reading;
};

Result<QList<yaml::ScannedFile>> scanWithinLimits(const QList<File> &files)
{
    QList<yaml::ScannedFile> scanned;
    limits::Tally tally;
    for (const File &file : files) {
        const Result<yaml::ScannedFile> next = yaml::ScannedFile::of(file.content, file.path);
        if (!next)
            return next.error();
        if (const Status status = tally.add(next->census(), file.path, files.size() == 1); !status)
            return status.error();
        scanned << *next;
    }
    return scanned;
}

} // namespace

Source::Source(Content content)
    : m_content(std::move(content))
{
    m_content.design = withImplied(m_content.design);
    // What is implied stands nowhere, so a finding about it points at what implies it.
    for (const Resource *resource : m_content.design.resources()) {
        const Resource *cause = resource;
        while (cause->impliedBy)
            cause = &m_content.design[cause->impliedBy];
        if (cause != resource) {
            const bool isSubnet = resource->kind == &kinds::subnet();
            m_content.map.addResource(
                resource->id, m_content.map.placeOf(cause->id, isSubnet ? keys::nodeSubnets : QString()));
        }
    }
}

Result<Design> Source::fit(const Design & /*previous*/, const Design &edited) const
{
    return withImplied(edited);
}

Result<std::shared_ptr<const Source>> read(const QList<File> &files)
{
    Result<QList<yaml::ScannedFile>> scanned = scanWithinLimits(files);
    if (!scanned)
        return scanned.error();

    QList<yaml::Stream> streams;
    for (const File &file : files) {
        const Result<yaml::Stream> stream = scanned->takeFirst().parse();
        if (!stream)
            return stream.error();
        if (!isDesignFile(*stream))
            streams << *stream;
        else if (files.size() == 1)
            return readDesignFile(*stream);
        else
            return Error::badInput(
                Tr::tr("This is a design file, which cannot be opened together with other files."),
                file.path);
    }

    Result<ManifestReading> reading = readManifests(streams);
    if (!reading)
        return reading.error();
    return std::shared_ptr<const Source>(std::make_shared<ManifestSource>(std::move(*reading)));
}

} // namespace netloom::formats
