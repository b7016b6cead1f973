#include "core/formats/source.h"

#include "core/base/tr.h"
#include "core/formats/design_file.h"
#include "core/formats/manifest_writer.h"

namespace netloom::formats {
namespace {

class ManifestSource final : public Source
{
public:
    explicit ManifestSource(ManifestReading reading)
        : Source(reading.content)
        , m_reading(std::move(reading))
    {}

    Format format() const override { return Format::Manifests; }
    Result<QList<File>> render(const Design &edited) const override
    {
        return writeManifests(m_reading, edited);
    }

private:
    ManifestReading m_reading;
};

} // namespace

Result<std::shared_ptr<const Source>> read(const QList<File> &files)
{
    QList<yaml::Stream> streams;
    for (const File &file : files) {
        const Result<yaml::Stream> stream = yaml::read(file.content, file.path);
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
