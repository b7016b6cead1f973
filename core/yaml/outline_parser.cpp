#include "core/yaml/outline_parser.h"

#include "core/base/tr.h"
#include "core/yaml/refusal.h"
#include "core/yaml/text_view.h"

#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <functional>
#include <sstream>
#include <unordered_map>
#include <vector>

namespace netloom::yaml {

namespace {

/// Bounds the memory of a recording.
constexpr size_t longestRecordedOutline = 8192;

using Event = std::function<void(YAML::EventHandler &)>;

/// Passes events on, and keeps them.
class Recorder final : public YAML::EventHandler
{
public:
    Recorder(YAML::EventHandler &handler, std::vector<Event> &events)
        : m_handler(handler)
        , m_events(events)
    {}

    void OnDocumentStart(const YAML::Mark &) override
    {
        pass([](EventHandler &to) { to.OnDocumentStart({}); });
    }
    void OnDocumentEnd() override { pass(&EventHandler::OnDocumentEnd); }
    void OnNull(const YAML::Mark &, YAML::anchor_t anchor) override
    {
        pass([=](EventHandler &to) { to.OnNull({}, anchor); });
    }
    void OnAlias(const YAML::Mark &, YAML::anchor_t anchor) override
    {
        pass([=](EventHandler &to) { to.OnAlias({}, anchor); });
    }
    void OnScalar(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                  const std::string &value) override
    {
        pass([=](EventHandler &to) { to.OnScalar({}, tag, anchor, value); });
    }
    void OnSequenceStart(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override
    {
        pass([=](EventHandler &to) { to.OnSequenceStart({}, tag, anchor, style); });
    }
    void OnSequenceEnd() override { pass(&EventHandler::OnSequenceEnd); }
    void OnMapStart(const YAML::Mark &, const std::string &tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override
    {
        pass([=](EventHandler &to) { to.OnMapStart({}, tag, anchor, style); });
    }
    void OnMapEnd() override { pass(&EventHandler::OnMapEnd); }

private:
    void pass(Event event) { m_events.emplace_back(std::move(event))(m_handler); }

    YAML::EventHandler &m_handler;
    std::vector<Event> &m_events;
};

Refusal explain(const std::string &message, int line)
{
    namespace Message = YAML::ErrorMsg;
    if (message.starts_with(Message::UNKNOWN_ANCHOR))
        return Refusal::unknownAlias(line);
    if (message == Message::END_OF_MAP_FLOW || message == Message::END_OF_SEQ_FLOW)
        return {Tr::tr("A comma or a closing bracket is missing here."), line};
    if (message.starts_with(Message::INVALID_ESCAPE) || message.starts_with(Message::INVALID_UNICODE)
        || message == Message::INVALID_HEX) {
        return {Tr::tr("A backslash here starts no valid escape. Double it, or use single quotes."), line};
    }
    if (message == Message::END_OF_MAP || message == Message::END_OF_SEQ || message == Message::MAP_VALUE
        || message == Message::BLOCK_ENTRY)
        return Refusal::badStructure(line);
    return {Tr::tr("This line is not valid YAML (%1).").arg(QString::fromStdString(message)), line};
}

/// `part` lies within `outline`.
void parsePart(std::string_view part, TextView outline, YAML::EventHandler &handler)
{
    try {
        std::istringstream stream{std::string(part)};
        YAML::Parser parser(stream);
        while (parser.HandleNextDocument(handler)) {
        }
    } catch (const YAML::Exception &exception) {
        const int line = outline.lineNumber(part.data() - outline.slice(0, 0).data()) + exception.mark.line;
        throw explain(exception.msg, std::clamp(line, 1, outline.lineNumber(outline.size() - 1)));
    }
}

/// Up to the next "---".
std::string_view firstPartOf(std::string_view outline)
{
    for (size_t end = outline.find("\n---"); end != outline.npos; end = outline.find("\n---", end + 1)) {
        if (TextView(outline).isMarkerLine(qsizetype(end) + 1))
            return outline.substr(0, end + 1);
    }
    return outline;
}

} // namespace

void parseOutline(std::string_view outline, YAML::EventHandler &handler)
{
    const TextView whole(outline);
    // A directive stands above the marker of its document, and holds for those that follow.
    if (outline.starts_with('%') || outline.find("\n%") != outline.npos)
        return parsePart(outline, whole, handler);

    std::unordered_map<std::string_view, std::vector<Event>> recordings;
    while (!outline.empty()) {
        const std::string_view part = firstPartOf(outline);
        outline.remove_prefix(part.size());
        const auto [recording, isNew] = recordings.try_emplace(part);
        std::vector<Event> &events = recording->second;
        if (isNew || part.size() > longestRecordedOutline) {
            parsePart(part, whole, handler);
        } else if (events.empty()) {
            Recorder recorder(handler, events);
            parsePart(part, whole, recorder);
        } else {
            for (const Event &event : events)
                event(handler);
        }
    }
}

} // namespace netloom::yaml
