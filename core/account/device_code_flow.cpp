#include "core/account/flows.h"
#include "core/base/tr.h"

namespace netloom::account {
namespace {

/// RFC 8628's default interval, and its step for slowing down.
constexpr std::chrono::seconds pollingStep(5);

struct DeviceCode
{
    QString code;
    std::chrono::seconds interval;
    QDateTime expiry;
};

void pollForUser(const Flow &flow, const DeviceCode &device);

void takePoll(const Flow &flow, DeviceCode device, const arm::Authority::Answer &answer)
{
    const QString error = answer ? QString() : answer.error().error;
    const bool isPending = error == "authorization_pending" || error == "slow_down";
    if (error == "expired_token" || (isPending && flow.authority.clock().now() >= device.expiry))
        return flow.done(Error::refused(Tr::tr("The code expired before it was entered. Sign in again.")));
    if (error == "authorization_declined")
        return flow.done(Error::refused(Tr::tr("The sign-in was declined.")));
    if (!isPending)
        return flow.done(UserGrant::in(answer, flow.authority));
    if (error == "slow_down")
        device.interval += pollingStep;
    pollForUser(flow, device);
}

void pollForUser(const Flow &flow, const DeviceCode &device)
{
    flow.authority.clock().after(device.interval, flow.context, [=] {
        const arm::Form proof{{"grant_type", "urn:ietf:params:oauth:grant-type:device_code"},
                              {"device_code", device.code}};
        flow.authority.post("token", userTokenForm(flow.authority, proof, flow.claims), flow.context,
                            [=](const arm::Authority::Answer &answer) { takePoll(flow, device, answer); });
    });
}

std::chrono::seconds secondsIn(const QJsonValue &value, std::chrono::seconds fallback)
{
    const int seconds = value.toVariant().toInt();
    return seconds > 0 ? std::chrono::seconds(seconds) : fallback;
}

void takeDeviceCode(const Flow &flow, const QJsonObject &answer)
{
    const QUrl page(answer["verification_uri"].toString());
    const QString userCode = answer["user_code"].toString();
    const std::chrono::seconds life = secondsIn(answer["expires_in"], std::chrono::minutes(15));
    const DeviceCode device{answer["device_code"].toString(), secondsIn(answer["interval"], pollingStep),
                            flow.authority.clock().now().addSecs(life.count())};
    if (device.code.isEmpty() || userCode.isEmpty() || !arm::isPrivateChannel(page))
        return flow.done(
            Error::failed(Tr::tr("The answer holds no device code, or no secure page to enter it on.")));
    pollForUser(flow, device);
    flow.show(page, userCode);
}

} // namespace

void startDeviceCodeFlow(const Flow &flow)
{
    flow.authority.post("devicecode", userTokenForm(flow.authority, {}, flow.claims), flow.context,
                        [flow](const arm::Authority::Answer &answer) {
                            if (answer)
                                takeDeviceCode(flow, *answer);
                            else
                                flow.done(UserGrant::in(answer, flow.authority));
                        });
}

} // namespace netloom::account
