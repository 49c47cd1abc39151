package parlour;

import java.lang.ref.Cleaner;

/** Owns a native object, and frees it once unreachable. */
abstract class Handle {
    private static final Cleaner CLEANER = Cleaner.create();

    /** Only the JNI shim reads this. */
    private final long address;

    @SuppressWarnings("this-escape")
    Handle(long address, Runnable free) {
        this.address = address;
        CLEANER.register(this, free);
    }
}
