package synclab.web.internal.screen;

import java.util.function.Supplier;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;
import synclab.stage.internal.links.Link;
import synclab.web.internal.dom.Browser;
import synclab.web.internal.dom.Html;

/** Copies the address of a screen as it now is. */
public final class CopyLinkButton {
    private static final int CONFIRMING_MILLIS = 2000;

    private CopyLinkButton() {}

    public static HTMLElement of(Site site, Supplier<Link> link) {
        HTMLElement button = Html.with(site.button("copy-link", "page.copy", () -> {}), "aria-live", "polite");
        Html.on(
                button,
                "click",
                event -> Browser.copy(
                        Browser.address().split("#", -1)[0] + link.get().fragment(), done -> {
                            if (done) {
                                Html.setText(button, site.words().get("page.copied"));
                                Window.setTimeout(
                                        () -> Html.setText(button, site.words().get("page.copy")), CONFIRMING_MILLIS);
                            } else {
                                site.banner().showNote(site.words().get("page.notCopied"));
                            }
                        }));
        return button;
    }
}
