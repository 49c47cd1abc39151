package parlour;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Owns a native object, which is freed after the handle becomes unreachable.
 *
 * <p>A thread that makes a handle also frees the objects of dead ones. A {@code Cleaner} would do
 * that on a thread of its own, but that thread would keep our class loader alive.
 */
abstract class Handle {
    private static final long LEAST_ALLOWANCE = 64 << 20;
    private static final Set<Claim> CLAIMS = ConcurrentHashMap.newKeySet();
    private static final ReferenceQueue<Handle> DEAD = new ReferenceQueue<>();

    /** How many bytes of native memory may be in use before we ask for a collection. */
    private static volatile long limit = LEAST_ALLOWANCE;

    /** Only the JNI shim reads this. */
    private final long address;

    @SuppressWarnings("this-escape")
    Handle(long address) {
        this.address = address;
        for (Object dead; (dead = DEAD.poll()) != null; ) {
            ((Claim) dead).release();
        }
        if (Native.bytesInUse() > limit) {
            collect();
        }
        // This comes last, because the shim frees the object if the constructor throws.
        CLAIMS.add(new Claim(this));
    }

    /**
     * A handle is tiny however large its object is, so the collector may see no reason to run. The
     * JDK asks for a collection in the same way when direct buffers pile up.
     */
    private static synchronized void collect() {
        if (Native.bytesInUse() <= limit) {
            return;
        }
        System.gc();
        CLAIMS.stream().filter(claim -> claim.refersTo(null)).forEach(Claim::release);

        // A collection takes longer when more is alive, so such a program gets fewer of them.
        long live = Native.bytesInUse();
        long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
        limit = live + Math.max(LEAST_ALLOWANCE, live + heap);
    }

    private static final class Claim extends PhantomReference<Handle> {
        private final long address;

        Claim(Handle handle) {
            super(handle, DEAD);
            this.address = handle.address;
        }

        void release() {
            if (CLAIMS.remove(this)) {
                Native.release(address);
            }
        }
    }
}
