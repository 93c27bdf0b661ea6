// synclab.js, which is compiled from Java, defines this.
main([]);
