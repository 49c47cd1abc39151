package parlour;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodySubscriber;
import java.net.http.HttpResponse.BodySubscribers;
import java.net.http.HttpResponse.ResponseInfo;
import java.net.http.HttpTimeoutException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** One HTTP download, within limits of size and time. */
final class Download {
    private final int maxBytes;
    private final ByteArrayOutputStream received = new ByteArrayOutputStream();
    private final CompletableFuture<byte[]> result = new CompletableFuture<>();

    private Download(int maxBytes) {
        this.maxBytes = maxBytes;
    }

    /** The body or, if that is longer than {@code maxBytes}, enough of it to show so. */
    static byte[] fetch(URI uri, int maxBytes, Duration timeout) throws IOException {
        if (uri.getHost() == null) {
            throw new InvalidValueException("unreadable", uri + " names no host");
        }
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .followRedirects(HttpClient.Redirect.NORMAL)
                .build();
        Download download = new Download(maxBytes);
        var exchange = client.sendAsync(HttpRequest.newBuilder(uri).build(), download::begin);
        exchange.exceptionally(failure -> {
            download.result.completeExceptionally(failure);
            return null;
        });
        try {
            return download.result.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException failure) {
            Throwable cause = failure.getCause();
            Object why = cause.getMessage() == null ? cause : cause.getMessage();
            throw new IOException("cannot read " + uri + ": " + why, cause);
        } catch (TimeoutException late) {
            throw new HttpTimeoutException("cannot read " + uri + ": timed out");
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted while reading " + uri);
        } finally {
            // This closes the connection if the body is still coming.
            exchange.cancel(true);
        }
    }

    private BodySubscriber<Void> begin(ResponseInfo response) {
        if (response.statusCode() / 100 != 2) {
            String redirect = response.headers()
                    .firstValue("Location")
                    .map(to -> ", whose redirect to " + to + " loops or leaves https")
                    .orElse("");
            result.completeExceptionally(
                    new IOException("HTTP status " + response.statusCode() + redirect));
        }
        return BodySubscribers.ofByteArrayConsumer(this::receive);
    }

    /** The body ends with an empty part. */
    private void receive(Optional<byte[]> part) {
        if (result.isDone()) {
            return;
        }
        part.ifPresent(received::writeBytes);
        if (part.isEmpty() || received.size() > maxBytes) {
            result.complete(received.toByteArray());
        }
    }
}
