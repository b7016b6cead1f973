#pragma once

#include "core/yaml/census.h"
#include "core/yaml/reader.h"

namespace netloom::yaml {

struct Scan;

/// The two steps of read(), for a caller with limits of its own. The first is quick, and tells the size.
class ScannedFile
{
public:
    static Result<ScannedFile> of(const QByteArray &bytes, const QString &fileName = {});

    const Census &census() const { return m_census; }
    Result<Stream> parse() const;

private:
    ScannedFile() = default;

    Stream m_stream; ///< Without documents.
    std::shared_ptr<const Scan> m_scan;
    Census m_census;
};

} // namespace netloom::yaml
