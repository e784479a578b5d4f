/** Where models run: the user's choice of device and cluster, and the setting up of a GPU. */
package org.preceptor.app.workflow.compute;
